import type { Place } from "../catalog/library";
import { leadsTo } from "../engine/history";
import type { Play } from "../engine/play";
import type { ProgressRecord } from "../engine/types.gen";
import { countHint, notePars, recordOf, updateRecord, workOnOtherVersions } from "./progress";

/** Keeps a level's play and the player's record of it in step, in every tab. */
export class Autosave {
  /** Whether the play in hand has had help. Only a first move from the start, after the helped win, ends that. */
  helped = false;
  /** The last play without help that was left for the start, and which Undo or Redo may go back to. */
  private leftUnaided?: string;
  /** The record's work when this tab last read or wrote it. */
  private known?: string;
  private present = "";
  private resuming = false;

  constructor(
    private readonly play: Play,
    private readonly place: Place,
    signal: AbortSignal,
  ) {
    this.resume();
    play.onChange((change) => this.resuming || this.keep(change === "move"));
    const follow = () => this.record?.work !== this.known && this.resume();
    addEventListener("storage", follow, { signal });
    // A page that the Back button has woken heard no events meanwhile.
    addEventListener("pageshow", follow, { signal });
  }

  get record(): ProgressRecord | undefined {
    return recordOf(this.place.entry);
  }

  countAttempt(): void {
    updateRecord(this.place, (record) => record.attempts++);
  }

  countHint(): void {
    this.helped = true;
    countHint(this.place);
  }

  /** Goes back to a play that was put aside, and puts the present one aside in its place. */
  takeUp(work: string): void {
    const left = this.play.solution;
    this.helped = this.hasHadHelp;
    this.play.jumpTo(work);
    updateRecord(this.place, (record) => {
      record.aside = record.aside?.filter((each) => each !== work);
      putAside(record, left);
    });
  }

  private resume(): void {
    const { play, record } = this;
    this.known = record?.work;
    this.helped = this.hasUnusedHelp || (this.hasHadHelp && !record?.afresh);
    this.present = play.solution;
    if (play.pace === "real-time") return;
    const work = record?.work ?? (record?.solution === undefined ? workOnOtherVersions(this.place) : undefined);
    this.resuming = true;
    try {
      play.resume(work ?? play.info.start, record ?? {});
    } catch {
      // Work on another version of the level may not fit this one. It stays in that version's record.
      if (record?.work) updateRecord(this.place, (stored) => putAside(stored, stored.work ?? "", ""));
    }
    this.resuming = false;
    this.present = play.solution;
  }

  private get hasUnusedHelp(): boolean {
    const { record } = this;
    return record !== undefined && record.hints > (record.hintsAtWin ?? 0);
  }

  private get hasHadHelp(): boolean {
    const { record } = this;
    return record !== undefined && (record.hints > 0 || record.helped === true);
  }

  /** All that came before a fresh start lies behind the start in the history, so a jump from there may lead back to help. */
  private followHelp(from: string, moved: boolean): void {
    const { solution, info } = this.play;
    if (solution === info.start && from !== info.start) this.leftUnaided = this.helped ? undefined : from;
    if (from !== info.start || (solution === from && !moved)) return;
    this.helped = this.hasUnusedHelp || (!moved && solution !== this.leftUnaided && this.hasHadHelp);
  }

  private keep(moved: boolean): void {
    const { play, present } = this;
    this.present = play.solution;
    this.followHelp(present, moved);
    if (play.won) this.keepWin();
    else if (play.pace !== "real-time" && play.solution !== present) this.keepWork(play.solution);
    if (play.pace === "turn-based" && moved && present === "" && play.solution !== "") this.countAttempt();
  }

  private keepWin(): void {
    const { cost, solution, pace } = this.play;
    this.helped ||= this.hasUnusedHelp;
    updateRecord(this.place, (record) => {
      const isBetter = this.helped === (record.helped ?? false) ? cost < record.cost : !this.helped;
      if (record.solution === undefined || isBetter)
        Object.assign(record, { solution, cost, helped: this.helped || undefined, unchecked: undefined });
      record.hintsAtWin = record.hints || undefined;
    });
    // A game of moves that is won has nothing left to come back to.
    this.keepWork(pace === "programmed" ? solution : undefined);
    notePars([this.place.entry]);
  }

  private keepWork(work: string | undefined): void {
    updateRecord(this.place, (record) => {
      // Browsers do not always tell a tab that another has written.
      if (record.work !== this.known) putAside(record, record.work ?? "", work ?? "");
      const { undo, redo } = work === undefined ? {} : this.play.steps;
      Object.assign(record, { work, undo, redo, afresh: (record.hints > 0 && !this.helped) || undefined });
    });
    this.known = work;
  }
}

/** Keeps a play beside the record's work, unless that work holds it already. */
function putAside(record: ProgressRecord, play: string, work = record.work ?? ""): void {
  if (!leadsTo(play, work) && !record.aside?.includes(play)) record.aside = [...(record.aside ?? []), play];
}
