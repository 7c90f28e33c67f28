import { Search } from 'lucide-react';
import { TextField, type TextFieldProps } from './text-fields.tsx';

export function SearchField(props: TextFieldProps) {
  return (
    <TextField
      type="search"
      hideLabel
      placeholder={props.label}
      before={<Search aria-hidden className="size-[18px]" />}
      {...props}
    />
  );
}
