-- Nobody recorded when she left, so her leave starts on the last day that she is known to have been there.
INSERT INTO "staff_leave" ("center_id", "id", "nanny_id", "kind", "first_day", "status")
SELECT "center_id", gen_random_uuid(), "id", CASE "availability" WHEN 'Maladie' THEN 'illness' ELSE 'holiday' END,
  greatest(("created_at" AT TIME ZONE 'UTC')::date - 1,
    (SELECT max("date") FROM "shifts" WHERE "shifts"."center_id" = "nannies"."center_id" AND "nanny_id" = "nannies"."id")),
  'accepted'
FROM "nannies" WHERE "availability" <> 'Disponible';--> statement-breakpoint
ALTER TABLE "nannies" DROP COLUMN "availability";