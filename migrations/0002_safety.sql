CREATE TRIGGER "doses_frozen" BEFORE UPDATE ON "doses" FOR EACH ROW EXECUTE FUNCTION refuse_change();--> statement-breakpoint

-- A line goes only with its centre, or in a transaction that has named its child as the one being erased.
CREATE TRIGGER "doses_kept" BEFORE DELETE ON "doses" FOR EACH ROW
  WHEN (current_setting('frimousse.erased_child', true) IS DISTINCT FROM OLD."child_id"::text)
  EXECUTE FUNCTION refuse_change();
