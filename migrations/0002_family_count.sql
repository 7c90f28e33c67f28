-- Enters each centre in turn, as a schedule would, but in one round trip: the row-level policies apply
-- throughout, and only a number comes out. A family is the first guardian of one or more active children.
CREATE FUNCTION count_families() RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
  previous text := coalesce(current_setting('frimousse.center', true), '');
  center uuid;
  total integer := 0;
BEGIN
  FOREACH center IN ARRAY ARRAY(SELECT id FROM centers WHERE NOT is_demo) LOOP
    PERFORM set_config('frimousse.center', center::text, true);
    total := total + (
      SELECT count(DISTINCT (SELECT parent_id FROM guardianships WHERE child_id = children.id ORDER BY position LIMIT 1))
      FROM children WHERE archived_at IS NULL
    );
  END LOOP;
  PERFORM set_config('frimousse.center', previous, true);
  RETURN total;
END $$;
