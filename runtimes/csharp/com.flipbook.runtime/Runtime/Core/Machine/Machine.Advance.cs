#nullable enable
using System;

namespace Flipbook
{
    // Moves a machine's time on. Most steps change nothing but the time, and only count down to the next stop.
    public sealed partial class Machine
    {
        private const long SpeedScale = Playhead.NormalSpeed;

        /// <summary>
        /// Takes transitions and moves time on, and calls <paramref name="onEvent"/> for each event, in order. The
        /// handler may set, fire, face, flip, release and enter; the change takes effect at the instant of the event.
        /// </summary>
        public void Advance(Flicks step, Action<FlipbookEvent>? onEvent = null)
        {
            bool endsBeforeStop = step.Count >= 0 && step.Count < now.FlicksUntilStop;
            bool owesSpans = onEvent != null && player.now.SpansOutOfDate;
            if (endsBeforeStop && !owesSpans && (!now.NeedsCheck || CheckWouldDoNothing()))
                CountDown(step.Count, onEvent != null);
            else
                AdvanceFromStopToStop(step.Count, onEvent);
        }

        /// <inheritdoc cref="Advance(Flicks, Action{FlipbookEvent})"/>
        public void Advance(double seconds, Action<FlipbookEvent>? onEvent = null) =>
            Advance(Flicks.FromSeconds(seconds), onEvent);

        /// <inheritdoc cref="Advance(Flicks, Action{FlipbookEvent})"/>
        public void Advance(TimeSpan step, Action<FlipbookEvent>? onEvent = null) =>
            Advance(Flicks.FromTimeSpan(step), onEvent);

        private void CountDown(long step, bool hasHandler)
        {
            now.NeedsCheck = false;
            now.FlicksUntilStop -= step;
            PassTime(step);
            player.now.SpansOutOfDate = !hasHandler;
            if (now.Rate == SpeedScale)
            {
                player.now.Time += step;
            }
            else if (now.Rate > 0)
            {
                now.UnplayedClipTime += step * now.Rate;
                player.now.Time += now.UnplayedClipTime / SpeedScale;
                now.UnplayedClipTime %= SpeedScale;
            }
        }

        private void AdvanceFromStopToStop(long step, Action<FlipbookEvent>? onEvent)
        {
            now.FlicksUntilStop = 0;
            if (now.State != null)
            {
                new Step(this, onEvent).Run(Math.Clamp(step, 0, Limits.LongestTime));
                return;
            }
            // A reload may leave no states at all. What had begun must still end.
            player.EndInterruptedSpans(onEvent);
            ShortName? gone = now.GoneState;
            now.GoneState = null;
            if (gone != null)
                onEvent?.Invoke(new FlipbookEvent(EventKind.Exit, gone.Text, null));
        }

        /// <summary>Lets the next steps take the short way, unless something is still due at this instant.</summary>
        private void StartCountdown(long untilStop, long rate)
        {
            if (now.State == null || now.StateEventsPending || player.now.FrameEventsPending || player.now.JustStarted)
                return;
            // A machine that flickers has not settled, so the next step looks at the transitions first.
            (now.FlicksUntilStop, now.Rate, now.NeedsCheck) = (untilStop, rate, true);
        }
    }
}
