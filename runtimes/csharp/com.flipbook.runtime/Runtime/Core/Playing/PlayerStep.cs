#nullable enable
using System;

namespace Flipbook
{
    /// <summary>
    /// The work of one step of a player. A handler may change the player in any way, so that is read afresh after each
    /// event.
    /// </summary>
    internal struct PlayerStep
    {
        /// <summary>When a step skips at least this many cycles, they are reported as one event.</summary>
        public const int MinLoopsToMerge = 16;

        // Past either of these, a step still moves on to the right frame, but fires only one Move, for all the rest.
        private const int MaxFrameChanges = 4_000_000;
        private const long MaxEventCost = 32_000_000;

        /// <summary>
        /// Without this, a handler that keeps starting clips at one instant would never let the step end.
        /// </summary>
        private const int MaxStartsPerInstant = 64;
        private const int NormalSpeed = Playhead.NormalSpeed;

        private readonly Player player;
        private Action<FlipbookEvent>? onEvent, onSummedMove;
        private MoveSum summedMove;

        /// <summary>What is left of the step, already scaled by the speed.</summary>
        private long remaining;
        private long eventCost;
        private int frameChanges, startsThisInstant;
        private bool hasLooped;

        public PlayerStep(Player player, Action<FlipbookEvent>? onEvent)
            : this() => (this.player, this.onEvent) = (player, onEvent);

        private readonly ref PlayerState Now => ref player.now;

        private readonly Schedule Schedule => Now.Schedule!;

        private readonly bool VisitsEachFrame =>
            onEvent != null ? Schedule.HasEvents || Schedule.HasMoves : onSummedMove != null && Schedule.HasMoves;

        private readonly long TimeToFrameChange =>
            Now.Backwards ? Now.LocalTime - Schedule.Starts[Now.Slot] + 1 : Now.TimeToNextFrame;

        public void Run(long step)
        {
            Play(Math.Clamp(step, 0, Limits.LongestTime));
            player.FireMove(summedMove.Total, onSummedMove);
        }

        /// <summary>From here on the handler gets only the sum of the moves, or a game would lose its place.</summary>
        public void StopEvents()
        {
            if (onEvent != null)
                (onSummedMove, onEvent) = (onEvent, null);
        }

        private void Play(long step)
        {
            Now.FlicksUntilChange = 0;
            Now.JustStarted = false;
            remaining = ToClipTime(step);
            while (Now.Clip != null && !Now.Paused)
            {
                int speed = Now.Speed;
                if (!DoNextAction())
                    return;
                Now.FlicksUntilChange = 0;
                if (Now.Speed == speed)
                    continue;
                // A handler has changed the speed, so the rest of the step is rescaled.
                if (speed == 0)
                    remaining = frameChanges == 0 ? ToClipTime(step) : 0;
                else
                    remaining = Flicks.Round((double)remaining * Math.Abs(Now.Speed) / Math.Abs(speed));
            }
        }

        /// <summary>
        /// Fractions of a flick carry over to the next step. Multiplying in two parts avoids overflow.
        /// </summary>
        private readonly long ToClipTime(long step)
        {
            long speed = Math.Abs(Now.Speed), whole = step / NormalSpeed;
            if (speed == NormalSpeed)
                return step;
            if (new Flicks(whole).Milliseconds * speed > new Flicks(Limits.LongestTime).Milliseconds)
                return Limits.LongestTime;
            long part = step % NormalSpeed * speed + Now.SpeedRemainder;
            Now.SpeedRemainder = (int)(part % NormalSpeed);
            return whole * speed + part / NormalSpeed;
        }

        /// <summary>Fires events, starts the queued clip or changes the frame. False once the step is done.</summary>
        private bool DoNextAction()
        {
            Now.SpansOutOfDate |= onEvent == null;
            if (Now.FrameEventsPending || (onEvent != null && Now.SpansOutOfDate))
                return EnterFrame();
            if (Now.Finished)
                return StartQueued();

            long untilNextFrame = TimeToFrameChange;
            if (remaining >= untilNextFrame && frameChanges > 0 && !VisitsEachFrame)
            {
                SkipFramesInCycle();
                untilNextFrame = TimeToFrameChange;
            }
            if (remaining < untilNextFrame)
            {
                Now.FlicksUntilChange = Now.Speed == NormalSpeed ? untilNextFrame - remaining : 0;
                MovePlayhead(remaining);
                return false;
            }
            MovePlayhead(untilNextFrame);
            startsThisInstant = 0;
            if (++frameChanges > MaxFrameChanges || eventCost > MaxEventCost)
                StopEvents();
            if (Now.Backwards)
                ChangeFrameBackwards();
            else
                ChangeFrameForwards();
            return true;
        }

        private void MovePlayhead(long distance)
        {
            Now.Time += Now.Backwards ? -distance : distance;
            remaining -= distance;
        }

        /// <summary>Jumps over frames when there is nothing to fire, but never past an edge of the cycle.</summary>
        private void SkipFramesInCycle()
        {
            long time = Now.LocalTime;
            long roomBehind = time >= Schedule.Intro ? time - Schedule.Intro : time;
            long roomAhead = Math.Max(Schedule.Intro + Schedule.Cycle - 1 - time, 0);
            MovePlayhead(Math.Min(remaining, Now.Backwards ? roomBehind : roomAhead));
            Now.ShowSlot(Schedule.SlotAt(Now.LocalTime));
        }

        private void ChangeFrameForwards()
        {
            EventKind? loopOrFinish = player.GoToNextSlot();
            if (loopOrFinish == EventKind.Finished)
                FinishAt(Now.Time);
            else if (loopOrFinish == EventKind.Looped)
                LoopToSlot(Now.Slot);
            else
                GoToSlot(Now.Slot);
        }

        private void ChangeFrameBackwards()
        {
            bool atCycleStart = Now.Slot == Schedule.CycleBegin;
            if (Schedule.Loops ? atCycleStart || Now.Slot == 0 : atCycleStart && Now.Time >= Schedule.Intro)
            {
                if (Schedule.Loops)
                    Now.Time = Schedule.Length - 1;
                LoopToSlot(Schedule.CycleEnd - 1);
            }
            else if (Now.Slot == 0)
            {
                FinishAt(0);
            }
            else
            {
                GoToSlot(Now.Slot - 1);
            }
        }

        private readonly void GoToSlot(int slot)
        {
            Now.ShowSlot(slot);
            Now.FrameEventsPending = VisitsEachFrame;
        }

        private void LoopToSlot(int slot)
        {
            GoToSlot(slot);
            bool startsQueuedClip = Schedule.Loops && Now.QueuedClip != null;
            long skipped = startsQueuedClip ? 0 : SkipCycles();
            FlipbookEvent looped = Now.ClipEvent(EventKind.Looped, 1 + skipped);
            if (skipped > 0 && onSummedMove != null)
                summedMove = summedMove.Plus(player.MoveOfCycles(skipped));
            if (skipped > 0 && onEvent != null)
                player.FireMove(player.MoveOfCycles(skipped), onEvent);
            onEvent?.Invoke(looped);
            if (startsQueuedClip)
                StartQueued();
            hasLooped = true;
        }

        /// <summary>
        /// Jumps over whole cycles when there are no frame events to fire, and returns how many. The first loop of a
        /// step is never merged with others, so that a handler can start a clip at that instant.
        /// </summary>
        private long SkipCycles()
        {
            if (onEvent != null && (Schedule.HasEvents || !hasLooped))
                return 0;
            long count = remaining / Schedule.Cycle;
            if (!Schedule.Loops)
            {
                long cycle = Schedule.CycleAt(Now.Time);
                count = Math.Min(count, Now.Backwards ? cycle : Schedule.Cycles - 1 - cycle);
            }
            if (onEvent != null && count < MinLoopsToMerge)
                return 0;
            if (Schedule.Loops)
                remaining -= count * Schedule.Cycle;
            else
                MovePlayhead(count * Schedule.Cycle);
            return count;
        }

        private readonly void FinishAt(long time)
        {
            Now.Time = time;
            Now.Finished = Now.SpansOutOfDate = true;
            FlipbookEvent finished = Now.ClipEvent(EventKind.Finished);
            player.FireFrameEvents(onEvent);
            onEvent?.Invoke(finished);
        }

        private readonly bool StartQueued()
        {
            if (Now.QueuedClip is not Clip queued)
                return false;
            player.StartClip(queued);
            return true;
        }

        private bool EnterFrame()
        {
            if (++startsThisInstant > MaxStartsPerInstant)
                return false;
            if (onSummedMove != null && Now.FrameEventsPending)
                summedMove = summedMove.Plus(Now.Frame!.MoveFor(Now.Flips));
            eventCost += player.FireFrameEvents(onEvent);
            return true;
        }
    }
}
