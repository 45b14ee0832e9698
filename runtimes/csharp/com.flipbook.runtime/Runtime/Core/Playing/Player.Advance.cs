#nullable enable
using System;
using System.Runtime.CompilerServices;

namespace Flipbook
{
    // Moves a player's time on. Most steps take a shortcut here, and PlayerStep does the others.
    public sealed partial class Player
    {
        /// <summary>
        /// Moves time on, and calls <paramref name="onEvent"/> for each event, in order. The handler may use any
        /// control, and a clip that it starts gets the rest of the step. A negative step counts as 0.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Advance(Flicks step, Action<FlipbookEvent>? onEvent = null)
        {
            if (step.Count >= 0 && step.Count < now.FlicksUntilChange && !(onEvent != null && now.SpansOutOfDate))
            {
                now.FlicksUntilChange -= step.Count;
                now.Time += step.Count;
            }
            else
            {
                AdvancePastCountdown(step.Count, onEvent);
            }
        }

        /// <inheritdoc cref="Advance(Flicks, Action{FlipbookEvent})"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Advance(double seconds, Action<FlipbookEvent>? onEvent = null) =>
            Advance(Flicks.FromSeconds(seconds), onEvent);

        /// <inheritdoc cref="Advance(Flicks, Action{FlipbookEvent})"/>
        public void Advance(TimeSpan step, Action<FlipbookEvent>? onEvent = null) =>
            Advance(Flicks.FromTimeSpan(step), onEvent);

        /// <summary>Leaves a frame whose time has run out. Gives the event if that ends a cycle or the clip.</summary>
        internal EventKind? GoToNextSlot()
        {
            Schedule schedule = now.Schedule!;
            if (
                now.Slot + 1 == schedule.CycleEnd
                && (schedule.Loops || now.Time < schedule.Intro + schedule.Cycles * schedule.Cycle)
            )
            {
                if (schedule.Loops)
                    now.Time = schedule.Intro;
                now.ShowSlot(schedule.CycleBegin);
                return EventKind.Looped;
            }
            if (now.Slot == schedule.LastSlot)
            {
                now.Finished = now.SpansOutOfDate = true;
                return EventKind.Finished;
            }
            now.ShowSlot(now.Slot + 1);
            return null;
        }

        /// <summary>
        /// This is how a machine moves its player. The step must not go past the start of the next frame. Nothing
        /// fires here, because the machine checks its transitions first.
        /// </summary>
        internal EventKind? AdvanceWithinFrame(long step)
        {
            if (step == 0)
                return null;
            bool reachesNextFrame = step == now.TimeToNextFrame;
            now.Time += step;
            EventKind? loopOrFinish = reachesNextFrame ? GoToNextSlot() : null;
            now.JustStarted = false;
            now.FrameEventsPending = reachesNextFrame && !now.Finished;
            return loopOrFinish;
        }

        private void AdvancePastCountdown(long step, Action<FlipbookEvent>? onEvent)
        {
            if (TryToEndInNextFrame(step, onEvent != null))
                return;
            if (now.Clip == null || now.Paused)
                EndInterruptedSpans(onEvent);
            else
                new PlayerStep(this, onEvent).Run(step);
        }

        /// <summary>
        /// Nearly every frame change is to the very next frame, at normal speed, with nothing to fire.
        /// </summary>
        private bool TryToEndInNextFrame(long step, bool hasHandler)
        {
            if (now.FlicksUntilChange == 0 || step < now.FlicksUntilChange)
                return false;
            Schedule schedule = now.Schedule!;
            bool wraps = now.Slot + 1 >= schedule.CycleEnd;
            int next = wraps ? schedule.CycleBegin : now.Slot + 1;
            Frame frame = schedule.Frames[next];
            bool hasNothingToDo = hasHandler
                ? !wraps && frame.FiresNothing && !now.SpansOutOfDate && now.OpenSpans == null
                : !wraps || (schedule.Loops && now.QueuedClip == null);
            long timeInNext = step - now.FlicksUntilChange;
            if (!hasNothingToDo || timeInNext >= frame.Duration.Count)
                return false;
            now.Time = (wraps ? schedule.Intro : now.Time + now.FlicksUntilChange) + timeInNext;
            now.FlicksUntilChange = frame.Duration.Count - timeInNext;
            now.SpansOutOfDate = !hasHandler;
            (now.Slot, now.Frame) = (next, frame);
            return true;
        }
    }
}
