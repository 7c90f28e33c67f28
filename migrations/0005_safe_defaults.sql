ALTER TABLE "erasure_notices" ADD COLUMN "is_seen" boolean DEFAULT false NOT NULL;--> statement-breakpoint

-- Where a family's answer to a mail goes: the centre's address or, until it has given one, its first admin's.
CREATE FUNCTION reply_address() RETURNS text LANGUAGE sql STABLE AS $$
  SELECT coalesce((SELECT email FROM center_settings), (SELECT email FROM accounts WHERE is_admin ORDER BY created_at, id LIMIT 1))
$$;
