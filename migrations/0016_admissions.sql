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
CREATE TABLE "place_holds" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"holder_id" uuid NOT NULL,
	"date" date NOT NULL,
	"section_id" uuid,
	"stays" jsonb NOT NULL,
	CONSTRAINT "place_holds_center_id_holder_id_date_pk" PRIMARY KEY("center_id","holder_id","date")
);
--> statement-breakpoint
ALTER TABLE "place_holds" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "admission_decisions" ADD CONSTRAINT "admission_decisions_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "admission_decisions" ADD CONSTRAINT "admission_decisions_application" FOREIGN KEY ("center_id","application_id") REFERENCES "public"."applications"("center_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "admission_settings" ADD CONSTRAINT "admission_settings_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_family" FOREIGN KEY ("center_id","family_id") REFERENCES "public"."applying_families"("center_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applying_families" ADD CONSTRAINT "applying_families_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "place_holds" ADD CONSTRAINT "place_holds_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE POLICY "own_center" ON "admission_decisions" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "admission_settings" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "applications" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "applying_families" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "place_holds" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);