#nullable enable
using System;

namespace Flipbook
{
    public sealed partial class Machine
    {
        /// <summary>
        /// The work of one step. It is cut into stops: the instants at which a frame ends or an <c>after</c> comes due.
        /// Transitions are checked at the stops, so the result does not depend on how long the steps are. A handler may
        /// change the machine in any way, so that is read afresh after each event.
        /// </summary>
        private struct Step
        {
            // The budget keeps a huge step from hanging. Each stop and each search of the transitions costs StopCost.
            // Each transition, entry of its "from" and condition that is looked at costs 1, and so does each event.
            private const long Budget = 32_000_000, StopCost = 8;

            /// <summary>Without this, a handler that keeps changing the state would never let time move.</summary>
            private const int MaxChecksPerInstant = 64;

            /// <summary>
            /// Clip time is counted in millionths of a flick, so a longer move could overflow 64 bits.
            /// </summary>
            private const long LongestMove = 1L << 42;

            private readonly Machine machine;
            private readonly Player player;
            private readonly Action<FlipbookEvent>? onEvent;
            private long budget, remaining;

            /// <summary>The last stop was the end of a cycle of this state's clip.</summary>
            private bool justLooped;

            public Step(Machine machine, Action<FlipbookEvent>? onEvent)
                : this() => (this.machine, player, this.onEvent, budget) = (machine, machine.player, onEvent, Budget);

            private readonly ref MachineState Now => ref machine.now;

            private readonly bool IsPlaying => player.now.Clip != null && !player.Finished;

            /// <summary>The state's speed in millionths, or 0 if there is nothing left to play.</summary>
            private readonly long Rate => IsPlaying ? Now.State!.Rate : 0;

            public void Run(long step)
            {
                remaining = step;
                Now.NeedsCheck = true;
                Now.AtCycleEnd = false; // A copy that was made inside a handler may still have it set.
                for (ResolveInstant(); PayForStop(); ResolveInstant())
                {
                    if (Now.State == null || !MoveToNextStop())
                        return;
                }
                // The budget has run out, so the rest of the step passes in this state, and only its moves are
                // reported.
                machine.PassTime(remaining);
                var rest = new PlayerStep(player, onEvent);
                rest.StopEvents();
                rest.Run(ToClipTime(remaining));
                player.now.FlicksUntilChange = 0;
            }

            private bool PayForStop() => (budget -= StopCost) >= 0;

            /// <summary>Scales a time of any length by the state's speed. Two parts avoid overflow.</summary>
            private readonly long ToClipTime(long time)
            {
                long rate = Rate, whole = time / SpeedScale;
                if (rate > 0 && whole > Limits.LongestTime / rate)
                    return Limits.LongestTime;
                long part = time % SpeedScale * rate + Now.UnplayedClipTime;
                Now.UnplayedClipTime = part % SpeedScale;
                return whole * rate + part / SpeedScale;
            }

            /// <summary>Returns false once the step is used up.</summary>
            private bool MoveToNextStop()
            {
                State state = Now.State!;
                budget -= machine.Graph.CostOfFirst(machine.Graph.Transitions.Count);
                long untilAfter = state.TimeToNextAfter(Now.TimeInState);
                bool waitsForEnd = state.WaitsForEnd || Now.PendingTransition != null;
                if (!waitsForEnd && !state.WaitsForFrame && TryToSkipCycles(untilAfter))
                    return true;

                long rate = Rate, untilStop = untilAfter, played = 0;
                long untilNextFrame = IsPlaying ? player.now.TimeToNextFrame : long.MaxValue;
                long clipDistance = Math.Min(untilNextFrame, LongestMove);
                if (rate > 0)
                {
                    // How long the clip takes to reach the next frame at this speed, rounded up to a whole flick.
                    long missing = Math.Max(clipDistance * SpeedScale - Now.UnplayedClipTime, 0);
                    untilStop = Math.Min(untilStop, (missing + rate - 1) / rate);
                }
                long time = Math.Min(remaining, untilStop);
                if (rate > 0)
                {
                    Now.UnplayedClipTime += time * rate;
                    played = Math.Min(clipDistance, Now.UnplayedClipTime / SpeedScale);
                    Now.UnplayedClipTime -= played * SpeedScale;
                }
                if (time == 0 && played == 0)
                {
                    machine.StartCountdown(Math.Min(untilStop, LongestMove), rate);
                    return false;
                }
                remaining -= time;
                machine.PassTime(time);

                EventKind? loopOrFinish = player.AdvanceWithinFrame(played);
                bool finishes = loopOrFinish == EventKind.Finished;
                justLooped = Now.AtCycleEnd = loopOrFinish != null && player.now.Schedule!.Loops;
                Now.NeedsCheck =
                    time == untilAfter
                    || (waitsForEnd && (Now.AtCycleEnd || finishes))
                    || (state.WaitsForFrame && played == untilNextFrame);
                if (loopOrFinish is not EventKind kind)
                    return true;
                FlipbookEvent ending = player.now.ClipEvent(kind);
                if (finishes)
                    player.FireFrameEvents(onEvent);
                onEvent?.Invoke(ending);
                return true;
            }

            /// <summary>
            /// Jumps over whole cycles that have no events to fire. That only starts right after a loop, so that a
            /// handler has had its chance to react.
            /// </summary>
            private bool TryToSkipCycles(long untilAfter)
            {
                if (!justLooped || Rate != SpeedScale)
                    return false;
                Schedule schedule = player.now.Schedule!;
                if (!schedule.Loops || player.now.Time != schedule.Intro || (onEvent != null && schedule.HasEvents))
                    return false;
                long cycles = Math.Min(remaining, untilAfter) / schedule.Cycle, time = cycles * schedule.Cycle;
                if (cycles < PlayerStep.MinLoopsToMerge)
                    return false;

                remaining -= time;
                machine.PassTime(time);
                Now.AtCycleEnd = player.now.FrameEventsPending = true;
                Now.NeedsCheck = time == untilAfter;
                FlipbookEvent looped = player.now.ClipEvent(EventKind.Looped, cycles);
                if (onEvent != null && schedule.HasMoves)
                {
                    budget -= schedule.CycleEnd - schedule.CycleBegin;
                    // The last of these cycles ends in a frame that is entered only if no transition comes first.
                    Move last = player.now.Frame!.MoveFor(player.now.Flips);
                    player.FireMove(default(MoveSum).Plus(player.MoveOfCycles(cycles)).Plus(last, -1).Total, onEvent);
                }
                onEvent?.Invoke(looped);
                return true;
            }

            /// <summary>
            /// Does all that happens at one instant: first the transitions, then the frame's events. If a handler
            /// changes something, the transitions are checked again.
            /// </summary>
            private void ResolveInstant()
            {
                for (int round = 0; round < MaxChecksPerInstant; round++)
                {
                    if (Now.NeedsCheck)
                    {
                        FireStateEvents();
                        if (NextTransition() is Transition first)
                            TakeTransitions(first);
                    }
                    Now.AtCycleEnd = false;
                    if (Now.NeedsCheck)
                        continue;
                    budget -= player.FireFrameEvents(onEvent);
                    if (!Now.NeedsCheck)
                        return;
                }
            }

            /// <summary>
            /// Goes on until none wins. It stops rather than enter a state twice, which would never end.
            /// </summary>
            private void TakeTransitions(Transition first)
            {
                Span<bool> entered = stackalloc bool[Limits.States];
                entered.Clear();
                for (Transition? next = first; next != null && !entered[next.To.Index]; next = NextTransition())
                {
                    entered[next.To.Index] = true;
                    Now.LastTransition = next;
                    machine.EnterState(next.To, next.KeepPhase ? KeepPhase.InCycle : KeepPhase.No);
                    FireStateEvents();
                }
            }

            /// <summary>The transition that enters a state now, if there is one.</summary>
            private Transition? NextTransition()
            {
                if (Now.StateEventsPending || !PayForStop())
                    return null;
                Transition? winner = machine.ApplyWinner(ref budget, out TransitionEffect effect);
                return effect == TransitionEffect.EntersState ? winner : null;
            }

            private void FireStateEvents()
            {
                if (!Now.StateEventsPending)
                    return;
                player.EndInterruptedSpans(onEvent);
                Now.StateEventsPending = justLooped = false;
                string? left = Now.GoneState?.Text ?? Now.ReportedState?.Name, entered = Now.State?.Name;
                (Now.ReportedState, Now.GoneState) = (Now.State, null);
                if (left != null)
                    onEvent?.Invoke(new FlipbookEvent(EventKind.Exit, left, null));
                if (entered != null)
                    onEvent?.Invoke(new FlipbookEvent(EventKind.Enter, entered, player.now.Frame));
            }
        }
    }
}
