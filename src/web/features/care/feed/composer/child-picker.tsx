import { useQuery } from '@tanstack/react-query';
import { Camera, CameraOff } from 'lucide-react';
import { useId, useState } from 'react';
import { matches } from '#contract/names.ts';
import { useFormat } from '#web/lib/language.ts';
import { reveal } from '#web/lib/reveal.ts';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { classes } from '#web/ui/classes.ts';
import { FieldNote } from '#web/ui/field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { childrenQuery, type TaggableChild } from '../api.ts';
import { useText } from '../messages/index.ts';
import { useDraft, type Draft, type DraftState } from './draft.ts';
import { ConsentDialog } from './failures.tsx';

const searchableFrom = 9;

/** What stands in the way of publishing: nobody has said who is in the files, or a child lacks consent. */
export function useTaggingFaults({ attachments, taggedChildIds, noChild }: DraftState) {
  const { data: children = [] } = useQuery(childrenQuery);
  const withoutConsent = children.filter(({ id, allowed }) => !allowed && taggedChildIds.includes(id));
  return {
    isMissing: attachments.length > 0 && taggedChildIds.length === 0 && !noChild,
    withoutConsent,
    refused: attachments.length > 0 ? withoutConsent : [],
  };
}

interface ChoiceProps {
  child: TaggableChild;
  checked: boolean;

  onChange: () => void;
}

function Choice({ child: { name, allowed }, ...input }: ChoiceProps) {
  const { tagging } = useText();
  const Icon = allowed ? Camera : CameraOff;
  return (
    <label className="flex cursor-pointer items-center gap-3 rounded-xl border px-3 py-1.5 hover:border-edge has-checked:border-brand has-checked:bg-sky">
      <input type="checkbox" className="size-5 shrink-0 accent-brand" {...input} />
      <span className="min-w-0 text-[15px] font-semibold">
        {name}
        <span
          className={classes(
            'flex items-center gap-1 text-[13px] font-medium',
            allowed ? 'text-good' : 'text-warn',
          )}
        >
          <Icon aria-hidden className="size-3.5 shrink-0" />
          {allowed ? tagging.allowed : tagging.notAllowed}
        </span>
      </span>
    </label>
  );
}

interface ChildPickerProps {
  draft: Draft;
  /** Whether the post already has files, which a tag without consent would hide. */
  hasPublished?: boolean;
  error?: string;
}

export function ChildPicker({ draft, hasPublished, error }: ChildPickerProps) {
  const { tagging, consent } = useText();
  const format = useFormat();
  const noteId = useId();
  const query = useQuery(childrenQuery);
  const state = useDraft(draft);
  const { taggedChildIds, noChild, isPublishing } = state;
  const { refused, withoutConsent } = useTaggingFaults(state);
  const [search, setSearch] = useState('');
  const [isExplaining, setExplaining] = useState(false);

  function toggle({ id, allowed }: TaggableChild): void {
    const others = taggedChildIds.filter((other) => other !== id);
    const isAdded = others.length === taggedChildIds.length;
    draft.change({ taggedChildIds: isAdded ? [...others, id] : others, noChild: false });
    setExplaining(isAdded && !allowed && state.attachments.length > 0);
  }

  function choices(children: TaggableChild[]) {
    const found = children.filter(({ id, name }) => taggedChildIds.includes(id) || matches(search, name));
    return (
      <>
        {children.length >= searchableFrom && (
          <SearchField
            label={tagging.search}
            value={search}
            onChange={setSearch}
            // Enter would otherwise publish the post.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        )}
        <div className="grid max-h-64 gap-1.5 overflow-y-auto empty:hidden sm:grid-cols-2">
          {found.map((child) => (
            <Choice
              key={child.id}
              child={child}
              checked={taggedChildIds.includes(child.id)}

              onChange={() => toggle(child)}
            />
          ))}
        </div>
        {found.length === 0 && <p className="text-[15px] text-quiet">{tagging.noMatch}</p>}
      </>
    );
  }

  return (
    <fieldset disabled={isPublishing} aria-describedby={noteId} className="flex min-w-0 flex-col gap-2">
      <legend className="font-bold">{tagging.label}</legend>
      <FieldNote id={noteId} hint={tagging.hint} />
      <Loaded query={query} skeleton={<Skeleton className="h-28" />}>
        {choices}
      </Loaded>
      <div className="pl-[13px]">
        <Checkbox
          label={tagging.noChild}
          value={noChild}
          onChange={(isTicked) => draft.change({ noChild: isTicked, taggedChildIds: [] })}
        />
      </div>
      {hasPublished && refused.length === 0 && withoutConsent.length > 0 && (
        <div ref={reveal}>
          <Notice tone="warn">{tagging.hides(format.list(withoutConsent.map(({ name }) => name)))}</Notice>
        </div>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      {refused.length > 0 && (
        <Notice tone="warn">{consent.blocked(format.list(refused.map(({ name }) => name)))}</Notice>
      )}
      {isExplaining && <ConsentDialog refused={refused} onClose={() => setExplaining(false)} />}
    </fieldset>
  );
}
