CREATE TABLE "disabilities" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"child_id" uuid NOT NULL,
	CONSTRAINT "disabilities_center_id_child_id_pk" PRIMARY KEY("center_id","child_id")
);
--> statement-breakpoint
ALTER TABLE "disabilities" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "filed_declarations" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"year" integer NOT NULL,
	"kind" text NOT NULL,
	"filed_on" date NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"figures" jsonb NOT NULL,
	CONSTRAINT "filed_declarations_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "filed_declarations" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "funding_rates" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"year" integer NOT NULL,
	"rates" jsonb NOT NULL,
	CONSTRAINT "funding_rates_center_id_year_pk" PRIMARY KEY("center_id","year")
);
--> statement-breakpoint
ALTER TABLE "funding_rates" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "funding_terms" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"year" integer NOT NULL,
	"scheme_share" double precision NOT NULL,
	"meals_and_nappies" boolean NOT NULL,
	"teaching_days" integer NOT NULL,
	"hourly_cost" bigint,
	CONSTRAINT "funding_terms_center_id_year_pk" PRIMARY KEY("center_id","year")
);
--> statement-breakpoint
ALTER TABLE "funding_terms" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "claimants" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"parent_id" uuid NOT NULL,
	"caf_number" text,
	"scheme" text,
	"objects_to_survey" boolean DEFAULT false NOT NULL,
	CONSTRAINT "claimants_center_id_parent_id_pk" PRIMARY KEY("center_id","parent_id")
);
--> statement-breakpoint
ALTER TABLE "claimants" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "income_notices" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"parent_id" uuid NOT NULL,
	"year" integer NOT NULL,
	"asked_on" date,
	"told_rate" bigint,
	CONSTRAINT "income_notices_center_id_parent_id_year_pk" PRIMARY KEY("center_id","parent_id","year")
);
--> statement-breakpoint
ALTER TABLE "income_notices" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "income_submissions" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"parent_id" uuid NOT NULL,
	"year" integer NOT NULL,
	"yearly_resources" bigint NOT NULL,
	"children" integer NOT NULL,
	"disabled_children" integer NOT NULL,
	"file_id" uuid NOT NULL,
	"status" text NOT NULL,
	"remark" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "income_submissions_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "income_submissions_one_a_year" UNIQUE("center_id","parent_id","year")
);
--> statement-breakpoint
ALTER TABLE "income_submissions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "carried_payments" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"child_id" uuid NOT NULL,
	"parent_id" uuid NOT NULL,
	"year" integer NOT NULL,
	"amount" bigint NOT NULL,
	"cesu_amount" bigint NOT NULL,
	CONSTRAINT "carried_payments_center_id_child_id_parent_id_year_pk" PRIMARY KEY("center_id","child_id","parent_id","year")
);
--> statement-breakpoint
ALTER TABLE "carried_payments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "carried_totals" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"child_id" uuid NOT NULL,
	"year" integer NOT NULL,
	"until_month" text NOT NULL,
	"billed_minutes" integer NOT NULL,
	"attended_minutes" integer NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "carried_totals_center_id_child_id_year_pk" PRIMARY KEY("center_id","child_id","year")
);
--> statement-breakpoint
ALTER TABLE "carried_totals" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "opening_balances" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"parent_id" uuid NOT NULL,
	"amount" bigint NOT NULL,
	"date" date NOT NULL,
	"due_on" date NOT NULL,
	CONSTRAINT "opening_balances_center_id_parent_id_pk" PRIMARY KEY("center_id","parent_id")
);
--> statement-breakpoint
ALTER TABLE "opening_balances" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "billed_elsewhere_until" text;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "invoice_prefix" text DEFAULT 'F' NOT NULL;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "next_invoice_number" integer;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "caf_code" text;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "afc_number" text;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "idequ" text;--> statement-breakpoint
ALTER TABLE "contracts" ADD COLUMN "is_placed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "contracts" ADD COLUMN "billed_elsewhere" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "deposits" ADD COLUMN "is_carried" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "households" ADD COLUMN "yearly_resources" bigint;--> statement-breakpoint
ALTER TABLE "disabilities" ADD CONSTRAINT "disabilities_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "disabilities" ADD CONSTRAINT "disabilities_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "filed_declarations" ADD CONSTRAINT "filed_declarations_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "funding_rates" ADD CONSTRAINT "funding_rates_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "funding_terms" ADD CONSTRAINT "funding_terms_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claimants" ADD CONSTRAINT "claimants_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claimants" ADD CONSTRAINT "claimants_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "income_notices" ADD CONSTRAINT "income_notices_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "income_notices" ADD CONSTRAINT "income_notices_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "income_submissions" ADD CONSTRAINT "income_submissions_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "income_submissions" ADD CONSTRAINT "income_submissions_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "income_submissions" ADD CONSTRAINT "income_submissions_file" FOREIGN KEY ("center_id","file_id") REFERENCES "public"."files"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "carried_payments" ADD CONSTRAINT "carried_payments_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "carried_payments" ADD CONSTRAINT "carried_payments_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "carried_payments" ADD CONSTRAINT "carried_payments_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "carried_totals" ADD CONSTRAINT "carried_totals_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "carried_totals" ADD CONSTRAINT "carried_totals_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "opening_balances" ADD CONSTRAINT "opening_balances_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "opening_balances" ADD CONSTRAINT "opening_balances_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE POLICY "own_center" ON "disabilities" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "filed_declarations" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "funding_rates" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "funding_terms" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "claimants" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "income_notices" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "income_submissions" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "carried_payments" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "carried_totals" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "opening_balances" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);