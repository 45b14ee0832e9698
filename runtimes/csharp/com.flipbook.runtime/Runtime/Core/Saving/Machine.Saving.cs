#nullable enable
using System;

namespace Flipbook
{
    // Saves and restores a machine.
    public sealed partial class Machine
    {
        /// <summary>No saved machine is longer. A later version may raise it.</summary>
        public const int MostSavedBytes = 2560;

        /// <summary>
        /// One stop leaves over less than a flick of time at the highest speed, and a flick of the clip's.
        /// </summary>
        private const long MostUnplayedTime = (Limits.Speed + 1) * SpeedScale;

        [Flags]
        private enum Saved
        {
            None = 0,
            State = 1 << 0,
            LastTransition = 1 << 1,
            PendingTransition = 1 << 2,
            ExitIsDue = 1 << 3,
            EnterIsDue = 1 << 4,
            FacingAngle = 1 << 5,
            FacesLeft = 1 << 6,
            FlipX = 1 << 7,
            All = (1 << 8) - 1,
            NeedingAState = LastTransition | PendingTransition | EnterIsDue,
        }

        /// <inheritdoc cref="Flipbook.Player.Save()"/>
        public byte[] Save()
        {
            Span<byte> room = stackalloc byte[MostSavedBytes];
            return room[..Save(room)].ToArray();
        }

        /// <summary>Saves without garbage, and gives the number of bytes.</summary>
        /// <exception cref="ArgumentException">They do not fit. <see cref="MostSavedBytes"/> always do.</exception>
        public int Save(Span<byte> destination)
        {
            var writer = new SavedWriter(destination, SavedKind.Machine);
            player.Write(ref writer);
            ShortName? exitDue = now.StateEventsPending ? now.GoneState ?? now.ReportedState?.ShortName : null;
            static Saved If(bool holds, Saved flag) => holds ? flag : Saved.None;
            Saved flags =
                If(now.State != null, Saved.State | If(now.StateEventsPending, Saved.EnterIsDue))
                | If(now.LastTransition != null, Saved.LastTransition)
                | If(now.PendingTransition != null, Saved.PendingTransition)
                | If(exitDue != null, Saved.ExitIsDue)
                | If(now.FacingAngle != null, Saved.FacingAngle)
                | If(now.FacesLeft, Saved.FacesLeft)
                | If(now.FlipX, Saved.FlipX);
            writer.Number(2, (int)flags);
            writer.Number(1, (int)now.NearestSide);
            writer.Number(1, (int)now.ShownSide);
            if (now.FacingAngle is double angle)
                writer.Real(angle);
            if (now.State != null)
            {
                writer.Key(now.State.Key);
                writer.Number(8, now.TimeInState);
                writer.Number(4, now.UnplayedClipTime);
            }
            WriteTransition(ref writer, now.LastTransition);
            WriteTransition(ref writer, now.PendingTransition);
            if (exitDue != null)
            {
                writer.Key(now.ReportedState?.Key ?? NameKey.Of(exitDue.Bytes));
                writer.Number(1, exitDue.Bytes.Length);
                foreach (byte each in exitDue.Bytes)
                    writer.Number(1, each);
            }
            WriteParameters(ref writer);
            return writer.Finish();
        }

        /// <summary>Becomes the machine that was saved, finding everything by name. It fires nothing.</summary>
        public RestoreResult Restore(ReadOnlySpan<byte> bytes)
        {
            var reader = new SavedReader(bytes, SavedKind.Machine);
            var restored = new Machine(Descriptor);
            restored.Read(ref reader);
            RestoreResult result = reader.Finish();
            if (result.Succeeded)
                CopyFrom(restored);
            return result;
        }

        /// <summary>
        /// Transitions have no names. One is saved as its target, and how many above it lead there too.
        /// </summary>
        private void WriteTransition(ref SavedWriter writer, Transition? transition)
        {
            if (transition == null)
                return;
            int above = 0;
            for (int index = 0; index < transition.Index; index++)
                above += Graph.Transitions[index].To == transition.To ? 1 : 0;
            writer.Key(transition.To.Key);
            writer.Number(2, above);
        }

        /// <summary>Only those that the game has set are saved, so that the others follow the descriptor.</summary>
        private void WriteParameters(ref SavedWriter writer)
        {
            bool IsSaved(Parameter each) => parameters[each.Index].IsSet && (!each.IsTrigger || ValueOf(each) > 0);
            int count = 0;
            foreach (Parameter each in Graph.Parameters)
                count += IsSaved(each) ? 1 : 0;
            writer.Number(1, count);
            foreach (Parameter each in Graph.Parameters)
            {
                if (!IsSaved(each))
                    continue;
                writer.Key(each.Key);
                writer.Number(1, (int)each.Type);
                writer.Real(parameters[each.Index].Value);
            }
        }

        /// <summary>Fills in a machine that is new.</summary>
        private void Read(ref SavedReader reader)
        {
            player.Read(ref reader);
            reader.Require(player.now.Speed == SpeedScale && !player.Paused && player.now.QueuedClip == null);

            var flags = (Saved)reader.UpTo((int)Saved.All, 2);
            bool Has(Saved flag) => (flags & flag) != 0;
            reader.Require(
                Has(Saved.State) ? Has(Saved.EnterIsDue) || !Has(Saved.ExitIsDue) : !Has(Saved.NeedingAState)
            );
            now.FacesLeft = Has(Saved.FacesLeft);
            now.FlipX = Has(Saved.FlipX);
            now.NearestSide = (Facing)reader.UpTo(7, 1);
            now.ShownSide = (Facing)reader.UpTo(7, 1);
            now.FacingAngle = Has(Saved.FacingAngle) ? reader.Real() : null;
            reader.Require(Math.Abs(now.FacingAngle ?? 0) <= 360);
            if (Has(Saved.State))
            {
                now.State = reader.Entry(Graph.StateList, RestoreProblem.MissingState);
                now.TimeInState = reader.UpTo(Limits.LongestTime, 8);
                now.UnplayedClipTime = reader.UpTo(MostUnplayedTime, 4);
            }
            else if (now.State != null)
            {
                reader.Refuse(RestoreProblem.MissingState);
            }
            now.StateEventsPending = Has(Saved.EnterIsDue) || !Has(Saved.State);
            now.ReportedState = now.StateEventsPending ? null : now.State;

            now.LastTransition = Has(Saved.LastTransition) ? ReadTransition(ref reader).Found : null;
            (State? target, Transition? pending) = Has(Saved.PendingTransition) ? ReadTransition(ref reader) : default;
            if (Has(Saved.ExitIsDue))
            {
                now.ReportedState = Graph.StateList.FindByKey(reader.Key());
                var name = new ShortName(reader.Bytes((int)reader.UpTo(ShortName.MostBytes, 1)));
                now.GoneState = now.ReportedState == null ? name : null;
            }
            ReadParameters(ref reader);
            // The state may play another clip by now, just as after a reload.
            CarryOnInState(target?.Name, pending?.Index ?? -1);
        }

        private (State? Target, Transition? Found) ReadTransition(ref SavedReader reader)
        {
            State? target = Graph.StateList.FindByKey(reader.Key());
            long above = reader.UpTo(ushort.MaxValue, 2);
            foreach (Transition transition in Graph.Transitions)
            {
                if (transition.To == target && above-- == 0)
                    return (target, transition);
            }
            return (target, null);
        }

        private void ReadParameters(ref SavedReader reader)
        {
            for (long left = reader.UpTo(Limits.Parameters, 1); left > 0; left--)
            {
                Parameter? parameter = Graph.ParameterList.FindByKey(reader.Key());
                var type = (ParameterType)reader.UpTo(2, 1);
                double saved = reader.Real();
                reader.Require(
                    type == ParameterType.Number || (type == ParameterType.Bool ? saved is 0 or 1 : saved > 0)
                );
                if (parameter?.Type != type)
                    continue;
                Set(parameter, saved);
                // That has fired a trigger for the whole of its keep, of which some may have passed.
                if (parameter.IsTrigger)
                    parameters[parameter.Index].Value = Math.Min(parameters[parameter.Index].Value, saved);
            }
        }
    }
}
