ALTER TABLE "retention_choices" ADD COLUMN "chosen_on" date;--> statement-breakpoint
CREATE INDEX "audit_events_rare" ON "audit_events" USING btree ("center_id","id") WHERE action not in ('attendance.record', 'log_entry.create');--> statement-breakpoint
CREATE INDEX "audit_events_joined_subject" ON "audit_events" USING btree ("center_id","subject_id") WHERE length(subject_id) > 36;