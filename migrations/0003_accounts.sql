CREATE TABLE "billing_rules" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"rule" text NOT NULL,
	"from_day" date NOT NULL,
	"value" integer NOT NULL,
	CONSTRAINT "billing_rules_center_id_rule_from_day_pk" PRIMARY KEY("center_id","rule","from_day")
);
--> statement-breakpoint
ALTER TABLE "billing_rules" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "day_payers" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"child_id" uuid NOT NULL,
	"date" date NOT NULL,
	"parent_id" uuid,
	CONSTRAINT "day_payers_center_id_child_id_date_pk" PRIMARY KEY("center_id","child_id","date")
);
--> statement-breakpoint
ALTER TABLE "day_payers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "contracts" DROP CONSTRAINT "contracts_amended_once";--> statement-breakpoint
ALTER TABLE "contracts" DROP CONSTRAINT "contracts_counts";--> statement-breakpoint
DROP INDEX "payments_by_statement";--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "months" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "reference" text;--> statement-breakpoint
ALTER TABLE "settled_months" ADD COLUMN "is_closed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "settled_months" ADD COLUMN "needs_check" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "settled_months" ADD COLUMN "held_payer_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "has_no_siret" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "contracts" ADD COLUMN "resumes_until" date;--> statement-breakpoint
ALTER TABLE "contracts" ADD COLUMN "settling_in" jsonb;--> statement-breakpoint
ALTER TABLE "contracts" ADD COLUMN "month_weights" integer[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "billing_rules" ADD CONSTRAINT "billing_rules_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "day_payers" ADD CONSTRAINT "day_payers_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "day_payers" ADD CONSTRAINT "day_payers_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "day_payers" ADD CONSTRAINT "day_payers_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "payments_by_payer" ON "payments" USING btree ("center_id","parent_id");--> statement-breakpoint
CREATE UNIQUE INDEX "contracts_one_amendment" ON "contracts" USING btree ("center_id","amends_id") WHERE end_reason is distinct from 'ended' or ended_on >= first_day;--> statement-breakpoint
ALTER TABLE "contracts" ADD CONSTRAINT "contracts_counts" CHECK (0 <= all(month_weights) and hourly_rate >= 0);--> statement-breakpoint
CREATE POLICY "own_center" ON "billing_rules" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "day_payers" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint

UPDATE "payments" SET "months" = ARRAY["month"];--> statement-breakpoint

-- A contract that is already signed keeps its equal instalments, from its first month on.
UPDATE "contracts" SET "month_weights" = ARRAY(
  SELECT CASE WHEN rank <= "instalments" THEN 1000 ELSE 0 END
  FROM generate_series(date_trunc('month', "first_day"::timestamp), "last_day"::timestamp, '1 month')
    WITH ORDINALITY AS months(start, rank)
  ORDER BY rank
) WHERE "kind" = 'regular' AND "tariff" <> 'per_day';--> statement-breakpoint

INSERT INTO "billing_rules" ("center_id", "rule", "from_day", "value")
  SELECT "center_id", 'toleranceMinutes', '1900-01-01'::date, "tolerance_minutes" FROM "center_settings" WHERE "tolerance_minutes" <> 0
  UNION ALL
  SELECT "center_id", 'illnessWaitingDays', '1900-01-01'::date, "illness_waiting_days" FROM "center_settings" WHERE "illness_waiting_days" <> 3;--> statement-breakpoint

INSERT INTO "settled_months" ("center_id", "month", "is_closed", "needs_check")
  SELECT DISTINCT "center_id", "month", true, true FROM "invoices"
  ON CONFLICT ("center_id", "month") DO UPDATE SET "is_closed" = true, "needs_check" = true;--> statement-breakpoint

ALTER TABLE "payments" DROP COLUMN "month";--> statement-breakpoint
ALTER TABLE "center_settings" DROP COLUMN "illness_waiting_days";--> statement-breakpoint
ALTER TABLE "center_settings" DROP COLUMN "tolerance_minutes";--> statement-breakpoint
ALTER TABLE "contracts" DROP COLUMN "instalments";--> statement-breakpoint

-- Marks the closed months that a statement may have repriced, and tells its transaction which they are.
-- The arguments give a row's first and last month. With none, it is every month.
CREATE FUNCTION note_touched_months() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  center uuid := nullif(current_setting('frimousse.center', true), '');
  first_month text := '1900-01';
  last_month text := '2199-12';
  touched text;
BEGIN
  IF NOT EXISTS (SELECT FROM settled_months WHERE center_id = center AND is_closed) THEN RETURN NULL; END IF;
  IF TG_NARGS > 0 THEN
    EXECUTE format('SELECT min(%s), max(%s) FROM changed', TG_ARGV[0], TG_ARGV[1]) INTO first_month, last_month;
  END IF;
  WITH marked AS (
    UPDATE settled_months SET needs_check = true
    WHERE center_id = center AND is_closed AND month BETWEEN first_month AND last_month RETURNING month
  ) SELECT string_agg(month, ' ') INTO touched FROM marked;
  IF touched IS NOT NULL THEN
    PERFORM set_config('frimousse.touched_months', concat_ws(' ', current_setting('frimousse.touched_months', true), touched), true);
  END IF;
  RETURN NULL;
END $$;--> statement-breakpoint

-- Call it for each table that prices a month. A trigger with a transition table takes one event, hence four.
CREATE FUNCTION watch_prices(target regclass, first_month text, last_month text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  event text;
  side text;
BEGIN
  FOR event, side IN VALUES ('insert', 'new'), ('update', 'old'), ('update', 'new'), ('delete', 'old') LOOP
    EXECUTE format(
      'CREATE TRIGGER %I AFTER %s ON %s REFERENCING %s TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_touched_months(%L, %L)',
      concat_ws('_', 'prices', event, side), event, target, side, first_month, last_month);
  END LOOP;
END $$;--> statement-breakpoint

-- A visit may run past midnight, an illness counts in the next one's waiting period, and a contract's holder
-- may owe a day for a year after it.
SELECT watch_prices(target::regclass, format('to_char(%s, ''YYYY-MM'')', first_day), format('to_char(%s, ''YYYY-MM'')', last_day))
FROM (VALUES
  ('assignments', 'date', 'date'),
  ('day_payers', 'date', 'date'),
  ('visits', 'date', 'date + 1'),
  ('absences', 'first_day', 'last_day + 3'),
  ('closures', 'first_day', 'last_day'),
  ('contracts', 'first_day - 31', 'last_day + 365'),
  ('daily_rates', 'from_day', 'date ''2199-12-31'''),
  ('billing_rules', 'from_day', 'date ''2199-12-31'''),
  ('psu_scales', 'from_day', 'date ''2199-12-31'''),
  ('households', 'from_day', 'date ''2199-12-31''')
) AS facts(target, first_day, last_day);--> statement-breakpoint
SELECT watch_prices('adjustments', 'month', 'month');--> statement-breakpoint

-- A new child's shares hold since always, and price nothing before the child's first day.
SELECT watch_prices('bill_shares', $$greatest(from_month, coalesce(to_char(least(
  (SELECT min(date) FROM assignments WHERE child_id = changed.child_id),
  (SELECT min(date) FROM visits WHERE child_id = changed.child_id),
  (SELECT min(first_day) FROM contracts WHERE child_id = changed.child_id)), 'YYYY-MM'), '2199-12'))$$, $$'2199-12'::text$$);--> statement-breakpoint

CREATE TRIGGER "prices_holidays" AFTER INSERT OR UPDATE ON "holiday_choices"
  FOR EACH ROW EXECUTE FUNCTION note_touched_months();--> statement-breakpoint
CREATE TRIGGER "prices_kind" AFTER UPDATE OF "kind" ON "center_settings"
  FOR EACH ROW WHEN (OLD."kind" <> NEW."kind") EXECUTE FUNCTION note_touched_months();--> statement-breakpoint
CREATE TRIGGER "prices_time_zone" AFTER UPDATE OF "time_zone" ON "centers"
  FOR EACH ROW WHEN (OLD."time_zone" <> NEW."time_zone") EXECUTE FUNCTION note_touched_months();
