import { TabBar } from '#web/ui/tab-bar.tsx';
import { Megaphone, MessagesSquare } from 'lucide-react';
import { useText } from './messages/index.ts';
export function CorrespondenceTabs({ current }: { current: 'conversations' | 'announcements' }) {
  const text = useText();
  const tabs = [
    {
      to: '/messages',
      label: text.conversations,
      icon: MessagesSquare,
      isCurrent: current === 'conversations',
    },
    {
      to: '/messages/announcements',
      label: text.announcements,
      icon: Megaphone,
      isCurrent: current === 'announcements',
    },
  ];
  return <TabBar label={text.title} tabs={tabs} />;
}
