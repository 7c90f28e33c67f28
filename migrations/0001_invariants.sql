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

CREATE TRIGGER "invoices_frozen" BEFORE UPDATE OR DELETE ON "invoices" FOR EACH ROW EXECUTE FUNCTION refuse_change();
