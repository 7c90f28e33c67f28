CREATE TABLE "calendar_links" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"account_id" uuid NOT NULL,
	"token_hash" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "calendar_links_center_id_account_id_pk" PRIMARY KEY("center_id","account_id"),
	CONSTRAINT "calendar_links_token" UNIQUE("center_id","token_hash")
);
--> statement-breakpoint
ALTER TABLE "calendar_links" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "prescriptions" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"child_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "prescriptions_center_id_child_id_pk" PRIMARY KEY("center_id","child_id")
);
--> statement-breakpoint
ALTER TABLE "prescriptions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "files" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"type" text NOT NULL,
	"size" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "files_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "files" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "calendar_links" ADD CONSTRAINT "calendar_links_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calendar_links" ADD CONSTRAINT "calendar_links_account" FOREIGN KEY ("center_id","account_id") REFERENCES "public"."accounts"("center_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prescriptions" ADD CONSTRAINT "prescriptions_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prescriptions" ADD CONSTRAINT "prescriptions_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prescriptions" ADD CONSTRAINT "prescriptions_file" FOREIGN KEY ("center_id","file_id") REFERENCES "public"."files"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE POLICY "own_center" ON "calendar_links" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "prescriptions" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "files" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);