import { Printer } from 'lucide-react';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { MealCount } from './meal-count.tsx';
import { useText } from './messages/index.ts';
import { WeekMenus } from './week-menus.tsx';

export default function KitchenPage() {
  const text = useText();
  const forStaff = isStaff(useMe());
  return (
    <div data-prints-wide>
      <Page
        title={forStaff ? text.title : text.familyTitle}
        actions={
          <Button icon={Printer} className="max-sm:hidden" onClick={() => print()}>
            {text.print}
          </Button>
        }
      >
        {forStaff && <MealCount />}
        <WeekMenus />
      </Page>
    </div>
  );
}
