ALTER TABLE "carried_totals" ADD COLUMN "is_partial" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "carried_totals" ADD COLUMN "is_psu" boolean;