CREATE TABLE "menus" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"date" date NOT NULL,
	"lunch" text,
	"snack" text,
	CONSTRAINT "menus_center_id_date_pk" PRIMARY KEY("center_id","date")
);
--> statement-breakpoint
ALTER TABLE "menus" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "authorisation_answers" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"child_id" uuid NOT NULL,
	"authorisation_id" uuid NOT NULL,
	"parent_id" uuid NOT NULL,
	"granted" boolean NOT NULL,
	"on_paper" boolean NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "authorisation_answers_center_id_child_id_authorisation_id_parent_id_pk" PRIMARY KEY("center_id","child_id","authorisation_id","parent_id")
);
--> statement-breakpoint
ALTER TABLE "authorisation_answers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "authorisations" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"rank" integer GENERATED ALWAYS AS IDENTITY (sequence name "authorisations_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"archived_at" timestamp with time zone,
	CONSTRAINT "authorisations_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "authorisations" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "document_types" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"rank" integer GENERATED ALWAYS AS IDENTITY (sequence name "document_types_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"privacy" text NOT NULL,
	"is_required" boolean DEFAULT true NOT NULL,
	"due_days" integer DEFAULT 0 NOT NULL,
	"valid_months" integer,
	"archived_at" timestamp with time zone,
	CONSTRAINT "document_types_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "document_types" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "documents" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"rank" integer GENERATED ALWAYS AS IDENTITY (sequence name "documents_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"child_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"type_id" uuid,
	"subject_id" uuid,
	"label" text NOT NULL,
	"privacy" text NOT NULL,
	"parent_id" uuid,
	"file_id" uuid,
	"status" text NOT NULL,
	"remark" text,
	"expires_on" date,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "documents_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "documents" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "portraits" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"child_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "portraits_center_id_child_id_pk" PRIMARY KEY("center_id","child_id")
);
--> statement-breakpoint
ALTER TABLE "portraits" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "signatures" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"document_id" uuid NOT NULL,
	"parent_id" uuid,
	"name" text NOT NULL,
	"signed_at" timestamp with time zone,
	"signed_on" date,
	"typed_name" text,
	"email" text,
	"consent" text,
	"on_paper" boolean DEFAULT false NOT NULL,
	CONSTRAINT "signatures_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "signatures" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "signed_documents" (
	"center_id" uuid DEFAULT nullif(current_setting('frimousse.center', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"subject_id" uuid NOT NULL,
	"child_id" uuid NOT NULL,
	"title" text NOT NULL,
	"paragraphs" text[] NOT NULL,
	"pdf" text NOT NULL,
	"sha256" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"completed_at" timestamp with time zone,
	"withdrawn_at" timestamp with time zone,
	CONSTRAINT "signed_documents_center_id_id_pk" PRIMARY KEY("center_id","id")
);
--> statement-breakpoint
ALTER TABLE "signed_documents" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "health_records" ADD COLUMN "diet" text;--> statement-breakpoint
ALTER TABLE "treatments" ADD COLUMN "document_id" uuid;--> statement-breakpoint
ALTER TABLE "center_settings" ADD COLUMN "contract_clauses" text;--> statement-breakpoint
ALTER TABLE "centers" ADD COLUMN "has_portraits" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "centers" ADD COLUMN "modules" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "centers" ADD COLUMN "bills_by" text;--> statement-breakpoint
ALTER TABLE "centers" ADD COLUMN "says_team" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "menus" ADD CONSTRAINT "menus_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "authorisation_answers" ADD CONSTRAINT "authorisation_answers_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "authorisation_answers" ADD CONSTRAINT "authorisation_answers_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "authorisation_answers" ADD CONSTRAINT "authorisation_answers_authorisation" FOREIGN KEY ("center_id","authorisation_id") REFERENCES "public"."authorisations"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "authorisation_answers" ADD CONSTRAINT "authorisation_answers_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "authorisations" ADD CONSTRAINT "authorisations_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_types" ADD CONSTRAINT "document_types_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_type" FOREIGN KEY ("center_id","type_id") REFERENCES "public"."document_types"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_file" FOREIGN KEY ("center_id","file_id") REFERENCES "public"."files"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "portraits" ADD CONSTRAINT "portraits_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "portraits" ADD CONSTRAINT "portraits_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "portraits" ADD CONSTRAINT "portraits_file" FOREIGN KEY ("center_id","file_id") REFERENCES "public"."files"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signatures" ADD CONSTRAINT "signatures_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signatures" ADD CONSTRAINT "signatures_document" FOREIGN KEY ("center_id","document_id") REFERENCES "public"."signed_documents"("center_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signatures" ADD CONSTRAINT "signatures_parent" FOREIGN KEY ("center_id","parent_id") REFERENCES "public"."parents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signed_documents" ADD CONSTRAINT "signed_documents_center_id_centers_id_fk" FOREIGN KEY ("center_id") REFERENCES "public"."centers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signed_documents" ADD CONSTRAINT "signed_documents_child" FOREIGN KEY ("center_id","child_id") REFERENCES "public"."children"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "documents_by_child" ON "documents" USING btree ("center_id","child_id");--> statement-breakpoint
CREATE UNIQUE INDEX "signed_documents_one_standing" ON "signed_documents" USING btree ("center_id","subject_id") WHERE withdrawn_at is null;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_document" FOREIGN KEY ("center_id","document_id") REFERENCES "public"."documents"("center_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE POLICY "own_center" ON "menus" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "authorisation_answers" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "authorisations" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "document_types" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "documents" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "portraits" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "signatures" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_center" ON "signed_documents" AS PERMISSIVE FOR ALL TO public USING (center_id = nullif(current_setting('frimousse.center', true), '')::uuid);--> statement-breakpoint
CREATE TRIGGER "signed_documents_frozen"
  BEFORE UPDATE OF "subject_id", "child_id", "title", "paragraphs", "pdf", "sha256", "created_at" ON "signed_documents"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
