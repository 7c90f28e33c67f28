CREATE TABLE "keyed_writes" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" text NOT NULL,
	"request" text NOT NULL,
	"answer" text,
	"started_at" timestamp with time zone NOT NULL,
	CONSTRAINT "keyed_writes_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "keyed_writes" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "day_summaries" ADD COLUMN "left_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "cotisations" ADD COLUMN "voided_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "parents" ADD COLUMN "unlinked_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "doses" ADD COLUMN "override_reason" text;--> statement-breakpoint
ALTER TABLE "keyed_writes" ADD CONSTRAINT "keyed_writes_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "keyed_writes_by_age" ON "keyed_writes" USING btree ("center_id","started_at");--> statement-breakpoint
CREATE INDEX "emails_by_recipient" ON "emails" USING btree ("center_id","recipient","created_at");--> statement-breakpoint
CREATE POLICY "own_center" ON "keyed_writes" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint

-- A parent who has paid for a child and is no longer its guardian was taken off it, at a time that was not kept.
UPDATE "parents" SET "unlinked_at" = now() WHERE EXISTS (
  SELECT 1 FROM "bill_shares" share
  WHERE share."center_id" = "parents"."center_id" AND share."parent_id" = "parents"."id" AND NOT EXISTS (
    SELECT 1 FROM "guardianships" link
    WHERE link."center_id" = share."center_id" AND link."parent_id" = share."parent_id" AND link."child_id" = share."child_id"));
