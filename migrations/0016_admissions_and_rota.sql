CREATE TABLE "rota_patterns" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"week" date NOT NULL,
	"shifts" jsonb NOT NULL,
	CONSTRAINT "rota_patterns_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "rota_patterns" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "rota_shifts" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"nanny_id" uuid NOT NULL,
	"date" date NOT NULL,
	"start_time" text NOT NULL,
	"end_time" text NOT NULL,
	"breaks" jsonb NOT NULL,
	"section_id" uuid,
	"is_pinned" boolean NOT NULL,
	"is_published" boolean NOT NULL,
	CONSTRAINT "rota_shifts_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "rota_shifts_in_order" CHECK (end_time > start_time)
);
--> statement-breakpoint
ALTER TABLE "rota_shifts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "rota_weeks" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"week" date NOT NULL,
	"version" integer NOT NULL,
	"published_at" timestamp with time zone,
	"known_gaps" jsonb DEFAULT '[]'::jsonb NOT NULL,
	CONSTRAINT "rota_weeks_center_id_week_pk" PRIMARY KEY("center_id","week")
);
--> statement-breakpoint
ALTER TABLE "rota_weeks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "work_limits" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"day_hours" double precision NOT NULL,
	"week_hours" double precision NOT NULL,
	"average_hours" double precision NOT NULL,
	"day_rest_hours" double precision NOT NULL,
	"week_rest_hours" double precision NOT NULL,
	"break_after_hours" double precision NOT NULL,
	"break_minutes" integer NOT NULL,
	CONSTRAINT "work_limits_center_id_pk" PRIMARY KEY("center_id")
);
--> statement-breakpoint
ALTER TABLE "work_limits" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "admission_decisions" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"application_id" uuid NOT NULL,
	"date" date NOT NULL,
	"outcome" text NOT NULL,
	"note" text,
	CONSTRAINT "admission_decisions_center_id_application_id_date_pk" PRIMARY KEY("center_id","application_id","date")
);
--> statement-breakpoint
ALTER TABLE "admission_decisions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "admission_settings" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"is_open" boolean NOT NULL,
	"intro" text,
	"questions" jsonb NOT NULL,
	"points" jsonb NOT NULL,
	"towns" text[] NOT NULL,
	"bands" integer[] NOT NULL,
	"confirm_months" integer NOT NULL,
	"offer_days" integer NOT NULL,
	CONSTRAINT "admission_settings_center_id_pk" PRIMARY KEY("center_id")
);
--> statement-breakpoint
ALTER TABLE "admission_settings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "applications" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"number" integer NOT NULL,
	"family_id" uuid NOT NULL,
	"status" text NOT NULL,
	"decline_cause" text,
	"child_name" text NOT NULL,
	"birth_date" date NOT NULL,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"weeks" jsonb NOT NULL,
	"days_a_week" integer,
	"has_disability" boolean DEFAULT false NOT NULL,
	"section_id" uuid,
	"priority" integer,
	"pin" text,
	"notes" text,
	"requested_on" date NOT NULL,
	"offer" jsonb,
	"suggestion" jsonb,
	"ended_on" date,
	"child_id" uuid,
	CONSTRAINT "applications_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "applications_number" UNIQUE("center_id","number"),
	CONSTRAINT "applications_in_order" CHECK (last_day >= first_day)
);
--> statement-breakpoint
ALTER TABLE "applications" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "applying_families" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"guardians" jsonb NOT NULL,
	"address" text,
	"postal_code" text,
	"city" text,
	"is_single_parent" boolean DEFAULT false NOT NULL,
	"comes_together" boolean DEFAULT false NOT NULL,
	"comment" text,
	"answers" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"language" text NOT NULL,
	"token" text NOT NULL,
	"request_hash" text,
	"version" integer DEFAULT 0 NOT NULL,
	"confirmed_on" date NOT NULL,
	"asked_on" date,
	CONSTRAINT "applying_families_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "applying_families_token" UNIQUE("center_id","token")
);
--> statement-breakpoint
ALTER TABLE "applying_families" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "staff_leave" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"nanny_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"first_day" date NOT NULL,
	"last_day" date,
	"status" text NOT NULL,
	CONSTRAINT "staff_leave_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "staff_leave_in_order" CHECK (last_day >= first_day)
);
--> statement-breakpoint
ALTER TABLE "staff_leave" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "place_holds" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"holder_id" uuid NOT NULL,
	"birth_date" date NOT NULL,
	"date" date NOT NULL,
	"section_id" uuid,
	"stays" jsonb NOT NULL,
	CONSTRAINT "place_holds_center_id_holder_id_date_pk" PRIMARY KEY("center_id","holder_id","date")
);
--> statement-breakpoint
ALTER TABLE "place_holds" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "nannies" ADD COLUMN "qualification" text;--> statement-breakpoint
ALTER TABLE "nannies" ADD COLUMN "counts_with_children" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "nannies" ADD COLUMN "work_terms" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "rota_patterns" ADD CONSTRAINT "rota_patterns_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rota_shifts" ADD CONSTRAINT "rota_shifts_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rota_shifts" ADD CONSTRAINT "rota_shifts_nanny" FOREIGN KEY ("center_id","nanny_id") REFERENCES "public"."nannies"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rota_weeks" ADD CONSTRAINT "rota_weeks_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_limits" ADD CONSTRAINT "work_limits_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "admission_decisions" ADD CONSTRAINT "admission_decisions_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "admission_decisions" ADD CONSTRAINT "admission_decisions_application" FOREIGN KEY ("center_id","application_id") REFERENCES "public"."applications"("center_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "admission_settings" ADD CONSTRAINT "admission_settings_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_family" FOREIGN KEY ("center_id","family_id") REFERENCES "public"."applying_families"("center_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applying_families" ADD CONSTRAINT "applying_families_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_leave" ADD CONSTRAINT "staff_leave_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_leave" ADD CONSTRAINT "staff_leave_nanny" FOREIGN KEY ("center_id","nanny_id") REFERENCES "public"."nannies"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "place_holds" ADD CONSTRAINT "place_holds_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "rota_shifts_by_date" ON "rota_shifts" USING btree ("center_id","date");--> statement-breakpoint
CREATE INDEX "staff_leave_by_nanny" ON "staff_leave" USING btree ("center_id","nanny_id");--> statement-breakpoint
CREATE POLICY "own_center" ON "rota_patterns" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "rota_shifts" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "rota_weeks" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "work_limits" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "admission_decisions" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "admission_settings" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "applications" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "applying_families" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "staff_leave" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "place_holds" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);