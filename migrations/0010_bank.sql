CREATE TABLE "bank_lines" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"key" text NOT NULL,
	"likeness" text,
	"outcome" text,
	"record_id" uuid,
	CONSTRAINT "bank_lines_center_id_key_pk" PRIMARY KEY("center_id","key")
);
--> statement-breakpoint
ALTER TABLE "bank_lines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "bank_senders" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"hash" text NOT NULL,
	"parent_id" uuid NOT NULL,
	CONSTRAINT "bank_senders_center_id_hash_parent_id_pk" PRIMARY KEY("center_id","hash","parent_id")
);
--> statement-breakpoint
ALTER TABLE "bank_senders" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "slips" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"date" date NOT NULL,
	"method" text NOT NULL,
	"total" bigint NOT NULL,
	"receipt_ids" uuid[] NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "slips_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "slips" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "account_codes" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"account" text NOT NULL,
	"code" text NOT NULL,
	CONSTRAINT "account_codes_center_id_account_pk" PRIMARY KEY("center_id","account")
);
--> statement-breakpoint
ALTER TABLE "account_codes" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "debit_runs" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"collect_on" date NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"sent_at" timestamp with time zone,
	"cancelled_at" timestamp with time zone,
	CONSTRAINT "debit_runs_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "debit_runs" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "debits" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"run_id" uuid NOT NULL,
	"parent_id" uuid NOT NULL,
	"mandate_id" uuid NOT NULL,
	"amount" bigint NOT NULL,
	"parts" jsonb NOT NULL,
	"is_noticed" boolean NOT NULL,
	"payment_id" uuid,
	"returned_on" date,
	"return_reason" text,
	CONSTRAINT "debits_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "debits_once_a_run" UNIQUE("center_id","run_id","parent_id")
);
--> statement-breakpoint
ALTER TABLE "debits" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "mandates" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"parent_id" uuid NOT NULL,
	"rum" text NOT NULL,
	"iban" text,
	"bic" text,
	"signed_on" date NOT NULL,
	"last_used_on" date,
	"revoked_on" date,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "mandates_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "mandates" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "deposits" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"parent_id" uuid NOT NULL,
	"amount" bigint NOT NULL,
	"paid_on" date NOT NULL,
	"method" text NOT NULL,
	"reference" text,
	"created_at" timestamp with time zone NOT NULL,
	"voided_at" timestamp with time zone,
	CONSTRAINT "deposits_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "deposits" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fee_links" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"fee_id" uuid NOT NULL,
	"child_id" uuid NOT NULL,
	"contract_id" uuid,
	"from_month" text NOT NULL,
	"until_month" text,
	"kept_meals" jsonb,
	CONSTRAINT "fee_links_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "fee_links" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fee_prices" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"fee_id" uuid NOT NULL,
	"from_month" text NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "fee_prices_center_id_fee_id_from_month_pk" PRIMARY KEY("center_id","fee_id","from_month")
);
--> statement-breakpoint
ALTER TABLE "fee_prices" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fees" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"meal" text,
	"excluded_from" text[] NOT NULL,
	CONSTRAINT "fees_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "fees" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "signed_documents" ALTER COLUMN "child_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "ics" text;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "debit_notice_days" integer DEFAULT 14 NOT NULL;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "debit_format" text DEFAULT 'pain.008.001.08' NOT NULL;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "reminder_days" integer;--> statement-breakpoint
ALTER TABLE "adjustments" ADD COLUMN "excluded_from" text[];--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "debit_on" date;--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "debit_amount" bigint;--> statement-breakpoint
ALTER TABLE "bank_lines" ADD CONSTRAINT "bank_lines_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_senders" ADD CONSTRAINT "bank_senders_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_senders" ADD CONSTRAINT "bank_senders_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "slips" ADD CONSTRAINT "slips_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "account_codes" ADD CONSTRAINT "account_codes_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debit_runs" ADD CONSTRAINT "debit_runs_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debits" ADD CONSTRAINT "debits_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debits" ADD CONSTRAINT "debits_run" FOREIGN KEY ("center_id","run_id") REFERENCES "public"."debit_runs"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debits" ADD CONSTRAINT "debits_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debits" ADD CONSTRAINT "debits_mandate" FOREIGN KEY ("center_id","mandate_id") REFERENCES "public"."mandates"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debits" ADD CONSTRAINT "debits_payment" FOREIGN KEY ("center_id","payment_id") REFERENCES "public"."payments"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mandates" ADD CONSTRAINT "mandates_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mandates" ADD CONSTRAINT "mandates_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deposits" ADD CONSTRAINT "deposits_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deposits" ADD CONSTRAINT "deposits_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fee_links" ADD CONSTRAINT "fee_links_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fee_links" ADD CONSTRAINT "fee_links_fee" FOREIGN KEY ("center_id","fee_id") REFERENCES "public"."fees"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fee_links" ADD CONSTRAINT "fee_links_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fee_links" ADD CONSTRAINT "fee_links_contract" FOREIGN KEY ("center_id","contract_id") REFERENCES "public"."contracts"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fee_prices" ADD CONSTRAINT "fee_prices_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fee_prices" ADD CONSTRAINT "fee_prices_fee" FOREIGN KEY ("center_id","fee_id") REFERENCES "public"."fees"("center_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fees" ADD CONSTRAINT "fees_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bank_lines_by_record" ON "bank_lines" USING btree ("center_id","record_id");--> statement-breakpoint
CREATE INDEX "debits_by_payer" ON "debits" USING btree ("center_id","parent_id");--> statement-breakpoint
CREATE UNIQUE INDEX "mandates_one_standing" ON "mandates" USING btree ("center_id","parent_id") WHERE revoked_on is null;--> statement-breakpoint
CREATE INDEX "fee_links_by_fee" ON "fee_links" USING btree ("center_id","fee_id");--> statement-breakpoint
CREATE POLICY "own_center" ON "bank_lines" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "bank_senders" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "slips" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "account_codes" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "debit_runs" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "debits" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "mandates" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "deposits" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "fee_links" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "fee_prices" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "fees" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
SELECT watch_prices('fee_links', 'from_month', $$coalesce(until_month, '2199-12')$$);--> statement-breakpoint
SELECT watch_prices('fee_prices', 'from_month', $$'2199-12'::text$$);--> statement-breakpoint
SELECT watch_prices('log_entries', $$to_char(date, 'YYYY-MM')$$, $$to_char(date, 'YYYY-MM')$$);
