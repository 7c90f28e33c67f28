CREATE TABLE "opening_terms" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"setting" text NOT NULL,
	"from_day" date NOT NULL,
	"hours" jsonb,
	"places" integer,
	"set_on" date NOT NULL,
	CONSTRAINT "opening_terms_center_id_setting_from_day_pk" PRIMARY KEY("center_id","setting","from_day")
);
--> statement-breakpoint
ALTER TABLE "opening_terms" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "placements" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"child_id" uuid NOT NULL,
	"section_id" uuid,
	"from_day" date NOT NULL,
	CONSTRAINT "placements_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "placements_one_a_day" UNIQUE("center_id","child_id","from_day")
);
--> statement-breakpoint
ALTER TABLE "placements" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "section_staff" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"section_id" uuid NOT NULL,
	"nanny_id" uuid NOT NULL,
	CONSTRAINT "section_staff_center_id_section_id_nanny_id_pk" PRIMARY KEY("center_id","section_id","nanny_id")
);
--> statement-breakpoint
ALTER TABLE "section_staff" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sections" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"color" text NOT NULL,
	"places" integer NOT NULL,
	"min_months" integer,
	"max_months" integer,
	CONSTRAINT "sections_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "sections_ages_in_order" CHECK (max_months > min_months)
);
--> statement-breakpoint
ALTER TABLE "sections" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "assignments" ALTER COLUMN "nanny_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "hours" jsonb;--> statement-breakpoint
ALTER TABLE "children" ADD COLUMN "entry_date" date;--> statement-breakpoint
ALTER TABLE "children" ADD COLUMN "exit_date" date;--> statement-breakpoint
ALTER TABLE "contracts" ADD COLUMN "end_before_exit" jsonb;--> statement-breakpoint
ALTER TABLE "centers" ADD COLUMN "has_sections" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "opening_terms" ADD CONSTRAINT "opening_terms_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "placements" ADD CONSTRAINT "placements_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "placements" ADD CONSTRAINT "placements_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "placements" ADD CONSTRAINT "placements_section" FOREIGN KEY ("center_id","section_id") REFERENCES "public"."sections"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "section_staff" ADD CONSTRAINT "section_staff_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "section_staff" ADD CONSTRAINT "section_staff_section" FOREIGN KEY ("center_id","section_id") REFERENCES "public"."sections"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "section_staff" ADD CONSTRAINT "section_staff_nanny" FOREIGN KEY ("center_id","nanny_id") REFERENCES "public"."nannies"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sections" ADD CONSTRAINT "sections_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "section_staff_by_nanny" ON "section_staff" USING btree ("center_id","nanny_id");--> statement-breakpoint
INSERT INTO "opening_terms" ("center_id", "setting", "from_day", "places", "set_on")
  SELECT "center_id", 'places', '1900-01-01', "places", '1900-01-01' FROM "center_settings" WHERE "places" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "center_settings" DROP COLUMN "places";--> statement-breakpoint
ALTER TABLE "children" ADD CONSTRAINT "children_stay_in_order" CHECK (exit_date >= entry_date);--> statement-breakpoint
CREATE POLICY "own_center" ON "opening_terms" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "placements" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "section_staff" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "sections" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint

-- The planned days that a contract reserves take its hours. One without a nanny gets its days from today on.
-- A reserved day is billed whether it is planned or not, so no amount moves.
WITH reserved AS (
  SELECT contract.center_id, contract.child_id, contract.nanny_id, day.date,
    jsonb_agg(slot - 'weekday' ORDER BY slot ->> 'start') AS hours
  FROM contracts contract,
    LATERAL (SELECT contract.first_day + step AS date
      FROM generate_series(0, coalesce(contract.ended_on, contract.last_day) - contract.first_day) step) day,
    jsonb_array_elements(contract.weeks -> (
      abs((day.date - extract(isodow FROM day.date)::int) - (contract.cycle_start - extract(isodow FROM contract.cycle_start)::int))
      / 7 % greatest(1, jsonb_array_length(contract.weeks)))) slot
  WHERE (slot ->> 'weekday')::int = extract(isodow FROM day.date) AND day.date <> ALL (contract.closed_days)
  GROUP BY contract.center_id, contract.id, day.date
), timed AS (
  UPDATE assignments SET hours = reserved.hours FROM reserved
  WHERE (assignments.center_id, assignments.child_id, assignments.date) = (reserved.center_id, reserved.child_id, reserved.date)
), today AS MATERIALIZED (
  SELECT centers.id AS center_id, (now() AT TIME ZONE coalesce(zone.name, 'UTC'))::date AS date
  FROM centers LEFT JOIN pg_timezone_names zone ON zone.name = centers.time_zone
)
INSERT INTO assignments (center_id, child_id, date, hours)
  SELECT reserved.center_id, child_id, reserved.date, hours FROM reserved JOIN today USING (center_id)
  WHERE nanny_id IS NULL AND reserved.date >= today.date
  ON CONFLICT DO NOTHING;
