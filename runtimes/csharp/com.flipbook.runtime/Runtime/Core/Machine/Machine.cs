#nullable enable
using System;

namespace Flipbook
{
    /// <summary>Runs a descriptor's states: the game sets parameters, and the machine picks the clip.</summary>
    public sealed partial class Machine
    {
        /// <summary>Its speed stays 1. The machine applies the state's speed itself.</summary>
        private readonly Player player;
        private MachineState now;

        /// <summary>Starts in the descriptor's start state. Without states it shows nothing.</summary>
        public Machine(Descriptor descriptor)
        {
            player = new Player(descriptor);
            player.SwitchClip(null, KeepPhase.No);
            parameters = FirstValuesOf(Graph);
            EnterState(Graph.Start, KeepPhase.No);
        }

        /// <summary>What it plays from.</summary>
        public Descriptor Descriptor => player.Descriptor;

        /// <summary>What to draw.</summary>
        public Pose Pose => player.Pose;

        /// <summary>Where it is in the state's clip.</summary>
        public Playhead Player => player;

        /// <summary>The current state; <c>None</c> if the descriptor has no states.</summary>
        public StateId State => (StateId)(now.State?.Index ?? -1);

        /// <summary>The current state's name; empty if there is none.</summary>
        public string StateName => now.State?.Name ?? "";

        /// <summary>The time since the state was entered, whatever its speed.</summary>
        public Flicks TimeInState => new(now.TimeInState);

        /// <summary>The index of the last transition that entered a state; -1 before any.</summary>
        public int LastTransition => now.LastTransition?.Index ?? -1;

        private Graph Graph => player.Descriptor.Machine;

        /// <summary>Enters a state, whatever the transitions say. The next step fires Exit and Enter.</summary>
        /// <returns>False for an unknown state, which changes nothing.</returns>
        public bool Enter(string state) => Enter(Graph.FindState(state));

        /// <inheritdoc cref="Enter(string)"/>
        public bool Enter(StateId state)
        {
            State? found = Graph.StateList.At((int)state);
            if (found != null)
                EnterState(found, KeepPhase.No);
            return found != null;
        }

        /// <summary>Lets the state's loop end its cycle, play its outro and finish.</summary>
        public void Release()
        {
            player.Release();
            now.FlicksUntilStop = 0;
        }

        /// <inheritdoc cref="Flipbook.Player.SetSkin"/>
        public bool SetSkin(string skin) => player.SetSkin(skin);

        /// <summary>Becomes a copy of another, as for rollback. On the same descriptor it makes no garbage.</summary>
        public void CopyFrom(Machine other)
        {
            player.CopyFrom((other ?? throw new ArgumentNullException(nameof(other))).player);
            now = other.now;
            Array.Resize(ref parameters, other.parameters.Length);
            other.parameters.CopyTo(parameters, 0);
        }

        /// <summary>Carries on in a reloaded descriptor, finding the state and the parameters by name.</summary>
        /// <returns>False if the state is gone. The machine then enters the start.</returns>
        public bool Rebind(Descriptor descriptor)
        {
            Graph old = Graph;
            player.Rebind(descriptor);
            RebindParameters(old);
            now.FlicksUntilStop = 0;
            now.State = Graph.StateList.Find(now.State?.Name);
            Transition? last = Graph.TransitionAt(LastTransition);
            now.LastTransition = last?.To == now.State ? last : null;
            if (now.ReportedState is State reported)
            {
                now.ReportedState = Graph.StateList.Find(reported.Name);
                now.GoneState = now.ReportedState == null ? reported.ShortName : null;
            }
            if (now.State == null)
            {
                EnterState(Graph.Start, KeepPhase.No);
                return false;
            }
            CarryOnInState(now.PendingTransition?.To.Name, now.PendingTransition?.Index ?? -1);
            return true;
        }

        private void EnterState(State? state, KeepPhase keepPhase)
        {
            now.State = state;
            now.TimeInState = now.UnplayedClipTime = 0;
            now.PendingTransition = null;
            now.AtCycleEnd = false;
            now.StateEventsPending = true;
            UpdateClip(keepPhase);
        }

        /// <summary>
        /// Goes on in a state whose clip and transitions may have changed. Transitions have no names, so the pending
        /// one is recognised by the state that it leads to.
        /// </summary>
        private void CarryOnInState(string? pendingTarget, int pendingIndex)
        {
            bool IsPending(Transition each) => each.Release && each.Leaves(now.State) && each.To.Name == pendingTarget;
            now.PendingTransition =
                Graph.TransitionAt(pendingIndex) is Transition same && IsPending(same)
                    ? same
                    : Array.Find(Graph.Transitions.Items, IsPending);
            UpdateClip(KeepPhase.InClip);
            // A clip that replaces one which is gone must also finish, or the pending transition would wait for ever.
            if (now.PendingTransition != null)
                player.Release();
        }
    }
}
