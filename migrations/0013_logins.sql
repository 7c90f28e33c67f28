CREATE TABLE "login_devices" (
	"login_id" uuid NOT NULL,
	"key_hash" text NOT NULL,
	"last_seen_at" timestamp with time zone NOT NULL,
	"trusted_until" timestamp with time zone,
	CONSTRAINT "login_devices_login_id_key_hash_pk" PRIMARY KEY("login_id","key_hash")
);
--> statement-breakpoint
CREATE TABLE "logins" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"password_hash" text,
	"is_password_given" boolean DEFAULT false NOT NULL,
	"is_proven" boolean DEFAULT false NOT NULL,
	"is_reclaimed" boolean DEFAULT false NOT NULL,
	"is_shared" boolean DEFAULT false NOT NULL,
	"last_center_id" uuid,
	"factor_secret" text,
	"factor_step" integer DEFAULT 0 NOT NULL,
	"recovery_hashes" text[] DEFAULT '{}' NOT NULL,
	"pending_secret" text,
	"proof_hash" text,
	"proof_expires_at" timestamp with time zone,
	CONSTRAINT "logins_email" UNIQUE("email")
);
--> statement-breakpoint
ALTER TABLE "accounts" DROP CONSTRAINT "accounts_email";--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "login_id" uuid;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "is_finance" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "password_links" ADD COLUMN "is_mailed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "device_hash" text;--> statement-breakpoint
ALTER TABLE "centers" ADD COLUMN "requires_second_factor" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "login_devices" ADD CONSTRAINT "login_devices_login_id_logins_id_fk" FOREIGN KEY ("login_id") REFERENCES "public"."logins"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_login_id_logins_id_fk" FOREIGN KEY ("login_id") REFERENCES "public"."logins"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_login" UNIQUE("login_id","center_id");--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_email" UNIQUE("email","center_id");--> statement-breakpoint

-- Nothing recorded who chose a password, so it counts as an admin's choice, except for an admin who has set her own.
INSERT INTO "logins" ("id", "email", "password_hash", "is_password_given", "last_center_id")
SELECT "id", "email", "password_hash", NOT ("is_admin" AND EXISTS (
  SELECT FROM "audit_events" WHERE "audit_events"."center_id" = "accounts"."center_id" AND "account_id" = "accounts"."id"
    AND "action" IN ('center.create', 'account.activate', 'account.reset_password', 'account.change_password')
)), "center_id"
FROM "accounts" WHERE "password_hash" IS NOT NULL OR ("is_super_admin" AND "activated_at" IS NOT NULL);--> statement-breakpoint
UPDATE "accounts" SET "login_id" = "id" WHERE "id" IN (SELECT "id" FROM "logins");--> statement-breakpoint
UPDATE "password_links" SET "is_mailed" = true WHERE "kind" = 'reset';--> statement-breakpoint
ALTER TABLE "accounts" DROP COLUMN "password_hash";--> statement-breakpoint

-- Keeps `is_shared` true to the accounts, and deletes a login with its last one.
CREATE FUNCTION count_memberships() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  previous text := coalesce(current_setting('frimousse.directory', true), '');
  login uuid;
  total integer;
BEGIN
  PERFORM set_config('frimousse.directory', 'on', true);
  FOREACH login IN ARRAY array_remove(ARRAY[OLD.login_id, NEW.login_id], NULL) LOOP
    PERFORM FROM logins WHERE id = login FOR NO KEY UPDATE;
    SELECT count(*) INTO total FROM accounts WHERE login_id = login;
    IF total = 0 THEN
      DELETE FROM logins WHERE id = login;
    ELSE
      UPDATE logins SET is_shared = total > 1 WHERE id = login AND is_shared <> (total > 1);
    END IF;
  END LOOP;
  PERFORM set_config('frimousse.directory', previous, true);
  RETURN NULL;
END $$;--> statement-breakpoint

CREATE TRIGGER "accounts_memberships" AFTER INSERT OR DELETE OR UPDATE OF "login_id" ON "accounts"
  FOR EACH ROW EXECUTE FUNCTION count_memberships();
