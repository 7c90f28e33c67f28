-- Nobody recorded when she left, so her leave starts when the centre was last used, in whichever time zone.
INSERT INTO "staff_leave" ("center_id", "id", "nanny_id", "kind", "first_day", "status")
SELECT "center_id", gen_random_uuid(), "id", CASE "availability" WHEN 'Maladie' THEN 'illness' ELSE 'holiday' END,
  ((greatest("created_at", (SELECT max("at") FROM "audit_events" WHERE "audit_events"."center_id" = "nannies"."center_id"))
    - interval '12 hours') AT TIME ZONE 'UTC')::date,
  'accepted'
FROM "nannies" WHERE "availability" <> 'Disponible';--> statement-breakpoint
ALTER TABLE "nannies" DROP COLUMN "availability";