#nullable enable

namespace Flipbook
{
    // Finds the transition that wins.
    public sealed partial class Machine
    {
        /// <summary>
        /// A search uses up triggers and releases loops, so <see cref="Winner"/> runs it on this copy.
        /// </summary>
        private Machine? scratch;

        /// <summary>The state, the time in it and the place in its clip.</summary>
        public MachinePosition Position =>
            new(State, TimeInState, player.Frame, player.now.Clip?.Frames.Count ?? 0, HasFinished, now.AtCycleEnd);

        /// <summary>A state without a clip has nothing to wait for.</summary>
        private bool HasFinished => player.now.Clip == null || player.Finished;

        /// <summary>Whether one condition of the descriptor's transitions holds.</summary>
        public bool Holds(Condition condition) => condition.HoldsFor(ValueOf(condition.Parameter));

        /// <summary>Which parts of a transition hold. All do for a releasing one that has won and waits.</summary>
        public TransitionStatus Status(Transition transition)
        {
            if (transition == now.PendingTransition)
                return new TransitionStatus(true, true, true, true, true);
            TransitionStatus timing = Position.TimingStatus(transition);
            return new(
                transition.Leaves(now.State),
                ConditionsHold(transition),
                timing.After,
                timing.AtEnd,
                timing.FromFrame
            );
        }

        /// <summary>The index of the transition that the next check picks first, or -1, and what it does.</summary>
        public (int Transition, TransitionEffect Effect) Winner()
        {
            scratch ??= new Machine(Descriptor);
            scratch.CopyFrom(this);
            long budget = 0;
            Transition? winner = scratch.ApplyWinner(ref budget, out TransitionEffect effect);
            return (winner?.Index ?? -1, effect);
        }

        private TransitionEffect EffectOf(Transition transition) => transition.EffectIn(State, HasFinished);

        private bool ConditionsHold(Transition transition)
        {
            foreach (Condition condition in transition.Conditions)
            {
                if (!Holds(condition))
                    return false;
            }
            return true;
        }

        private bool HoldsNow(Transition transition) =>
            ConditionsHold(transition) && (!transition.IsTimed || Position.TimingStatus(transition).Holds);

        /// <summary>
        /// Searches the transitions from the top, and does all that the winner does except enter its state. A pending
        /// transition still counts as holding, so only those above it are looked at.
        /// </summary>
        private Transition? ApplyWinner(ref long budget, out TransitionEffect effect)
        {
            effect = TransitionEffect.KeepsState;
            if (now.State == null)
                return null;
            bool wasAtCycleEnd = now.AtCycleEnd;
            int end = now.PendingTransition?.Index ?? Graph.Transitions.Count;
            Transition? winner = null;
            foreach (Transition transition in now.State.Leaving)
            {
                if (transition.Index >= end)
                    break;
                if (!HoldsNow(transition))
                    continue;
                UseTriggersAndRelease(transition);
                if (EffectOf(transition) == TransitionEffect.SearchGoesOn)
                    continue;
                (winner, effect, end) = (transition, EffectOf(transition), transition.Index + 1);
                break;
            }
            budget -= Graph.CostOfFirst(end);
            // If a release has moved the playhead into the outro, other transitions may hold there.
            now.NeedsCheck = now.AtCycleEnd != wasAtCycleEnd;

            if (effect == TransitionEffect.WaitsForFinish)
                now.PendingTransition = winner;
            if (effect != TransitionEffect.KeepsState || now.PendingTransition == null)
                return winner;
            effect = HasFinished ? TransitionEffect.EntersState : TransitionEffect.WaitsForFinish;
            return now.PendingTransition;
        }

        /// <summary>Whether <see cref="ApplyWinner"/> would change nothing and enter no state.</summary>
        private bool CheckWouldDoNothing()
        {
            foreach (Transition transition in now.State!.Leaving)
            {
                if (transition == now.PendingTransition)
                    break;
                if (!HoldsNow(transition))
                    continue;
                if (transition.TestsTrigger || (transition.Release && !player.Released))
                    return false;
                TransitionEffect effect = EffectOf(transition);
                if (effect == TransitionEffect.KeepsState)
                    break;
                if (effect != TransitionEffect.SearchGoesOn)
                    return false;
            }
            return now.PendingTransition == null || !HasFinished;
        }

        private void UseTriggersAndRelease(Transition transition)
        {
            foreach (Condition condition in transition.Conditions)
            {
                if (condition.Parameter.IsTrigger)
                    Set(condition.Parameter, 0);
            }
            if (!transition.Release)
                return;
            player.Release();
            if (!transition.AtEnd || !now.AtCycleEnd)
                return;
            // The cycle that has just ended was the last, so go on to the outro and not round again.
            now.AtCycleEnd = false;
            if (player.now.Schedule is not Schedule schedule)
                return;
            player.SeekTo(schedule.Intro + schedule.Cycle);
            player.now.FrameEventsPending = !player.Finished;
        }
    }
}
