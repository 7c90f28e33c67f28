DROP INDEX "audit_events_by_account";--> statement-breakpoint
ALTER TABLE "retention_choices" ADD COLUMN "chosen_on" date;--> statement-breakpoint
CREATE INDEX "invoices_by_payer" ON "invoices" USING btree ("center_id","parent_id");--> statement-breakpoint
CREATE INDEX "invoices_by_number" ON "invoices" USING btree ("center_id","number");--> statement-breakpoint
CREATE INDEX "audit_events_rare" ON "audit_events" USING btree ("center_id","id") WHERE action not in ('attendance.record', 'log_entry.create');--> statement-breakpoint
CREATE INDEX "audit_events_joined_subject" ON "audit_events" USING btree ("center_id","subject_id") WHERE length(subject_id) > 36;--> statement-breakpoint
CREATE INDEX "audit_events_by_account" ON "audit_events" USING btree ("center_id","account_id","action","at");