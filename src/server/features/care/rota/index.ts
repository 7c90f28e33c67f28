import { writeHours } from './hours-files.ts';
import { seedRota } from './demo.ts';
import { route } from '#server/platform/http/route.ts';
import { rotaSheets } from './sheets.ts';
import { prepareDraft, progressOf } from './drafting.ts';
import { monthOf } from '#contract/days.ts';
import { managers, staff } from '#server/access/policy.ts';
import { findHours } from './hours.ts';
import { describeWeek, loadLimits } from './week.ts';
import { describePublished, rotaTodos } from './published.ts';
import {
  addPattern,
  changeLimits,
  findPatterns,
  removePattern,
  saveWeek,
  eraseFromRota,
} from './commands.ts';
import { addLeave, answerLeave, describeImpact, endLeave, findLeave, onLeave, removeLeave } from './leave.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as api from '#contract/features/care/rota/endpoints.ts';

const allow = managers.care;

export const rotaFeature: Feature = {
  name: 'rota',
  routes: [
    route(api.getPublishedWeek, { allow: staff, handle: describePublished }),
    route(api.getRotaWeek, { allow, handle: describeWeek }),
    route(api.saveRotaWeek, {
      allow,
      audit: 'rota.update',
      handle: (caller, input) => saveWeek(caller, input).then(() => describeWeek(caller, input)),
    }),
    route(api.proposeWeek, {
      allow,
      audit: 'rota.propose',
      handle: (caller, input) => prepareDraft(caller, input, false),
    }),
    route(api.repairWeek, {
      allow,
      audit: 'rota.propose',
      handle: (caller, input) => prepareDraft(caller, input, true),
    }),
    route(api.getDraftProgress, { allow, handle: progressOf }),
    route(api.getWorkLimits, { allow, handle: loadLimits }),
    route(api.updateWorkLimits, { allow, audit: 'rota.update', current: loadLimits, handle: changeLimits }),
    route(api.listPatterns, { allow, handle: findPatterns }),
    route(api.addPattern, { allow, audit: 'rota_pattern.create', handle: addPattern }),
    route(api.removePattern, { allow, audit: 'rota_pattern.delete', handle: removePattern }),
    route(api.listStaffLeave, { allow: staff, handle: findLeave }),
    route(api.addStaffLeave, { allow: staff, audit: 'staff_leave.create', handle: addLeave }),
    route(api.getLeaveImpact, { allow, handle: describeImpact }),
    route(api.answerStaffLeave, { allow, audit: 'staff_leave.answer', handle: answerLeave }),
    route(api.endStaffLeave, { allow, audit: 'staff_leave.update', handle: endLeave }),
    route(api.removeStaffLeave, { allow: onLeave, audit: 'staff_leave.delete', handle: removeLeave }),
    route(api.getHours, { allow: staff, handle: (caller, { month }) => findHours(caller, month) }),
    route(api.downloadHours, {
      allow: staff,
      audit: 'staff_hours.download',
      async handle(caller, { month = monthOf(caller.today), format }) {
        const people = await findHours(caller, month);
        return () => writeHours(caller, month, people, format);
      },
    }),
  ],
  todos: rotaTodos,
  seedsDays: seedRota,
  sheets: rotaSheets,
  erases: eraseFromRota,
};
