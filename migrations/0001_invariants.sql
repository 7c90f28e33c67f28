CREATE EXTENSION IF NOT EXISTS btree_gist;--> statement-breakpoint

-- A visit with no departure covers only its arrival, so that a forgotten one does not block the next day.
ALTER TABLE "visits" ADD CONSTRAINT "visits_no_overlap" EXCLUDE USING gist (
  "center_id" WITH =,
  "child_id" WITH =,
  tstzrange("arrived_at", coalesce("left_at", "arrived_at"), CASE WHEN "left_at" IS NULL THEN '[]' ELSE '[)' END) WITH &&
);--> statement-breakpoint

-- A frozen row goes only with its whole centre.
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' AND NOT EXISTS (SELECT 1 FROM centers WHERE id = OLD.center_id) THEN
    RETURN OLD;
  END IF;
  RAISE EXCEPTION 'rows of % cannot be changed', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END $$;--> statement-breakpoint

CREATE TRIGGER "invoices_frozen" BEFORE UPDATE OR DELETE ON "invoices" FOR EACH ROW EXECUTE FUNCTION refuse_change();--> statement-breakpoint

CREATE TRIGGER "doses_frozen" BEFORE UPDATE ON "doses" FOR EACH ROW EXECUTE FUNCTION refuse_change();--> statement-breakpoint

-- A line goes only with its centre, or in a transaction that has named its child as the one being erased.
CREATE TRIGGER "doses_kept" BEFORE DELETE ON "doses" FOR EACH ROW
  WHEN (current_setting('frimousse.erased_child', true) IS DISTINCT FROM OLD."child_id"::text)
  EXECUTE FUNCTION refuse_change();--> statement-breakpoint

-- Enters each centre in turn, as a schedule would, but in one round trip: the row-level policies apply
-- throughout, and only a number comes out. A family is the first guardian of one or more active children.
CREATE FUNCTION count_families() RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
  previous text := coalesce(current_setting('frimousse.center', true), '');
  center uuid;
  total integer := 0;
BEGIN
  FOREACH center IN ARRAY ARRAY(SELECT id FROM centers WHERE NOT is_demo) LOOP
    PERFORM set_config('frimousse.center', center::text, true);
    total := total + (
      SELECT count(DISTINCT (SELECT parent_id FROM guardianships WHERE child_id = children.id ORDER BY position LIMIT 1))
      FROM children WHERE archived_at IS NULL
    );
  END LOOP;
  PERFORM set_config('frimousse.center', previous, true);
  RETURN total;
END $$;
