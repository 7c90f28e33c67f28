CREATE TABLE "shelved_days" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"date" date NOT NULL,
	"child_id" uuid NOT NULL,
	"is_planned" boolean NOT NULL,
	"hours" jsonb,
	"nanny_id" uuid,
	"has_own_nanny" boolean NOT NULL,
	"reserved_hours" jsonb,
	CONSTRAINT "shelved_days_center_id_id_pk" PRIMARY KEY("center_id","id"),
	CONSTRAINT "shelved_days_one_a_day" UNIQUE("center_id","child_id","date")
);
--> statement-breakpoint
ALTER TABLE "shelved_days" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "shelved_days" ADD CONSTRAINT "shelved_days_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shelved_days" ADD CONSTRAINT "shelved_days_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shelved_days" ADD CONSTRAINT "shelved_days_nanny" FOREIGN KEY ("center_id","nanny_id") REFERENCES "public"."nannies"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE POLICY "own_center" ON "shelved_days" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);