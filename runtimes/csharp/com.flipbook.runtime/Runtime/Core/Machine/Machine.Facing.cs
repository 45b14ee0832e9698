#nullable enable
using System;

namespace Flipbook
{
    // Which way a machine faces, and so which of a state's clips it shows and whether that is mirrored.
    public sealed partial class Machine
    {
        /// <summary>
        /// The direction must pass the line between two sides by this many degrees before the side changes. Otherwise a
        /// stick that is held on a diagonal would make the character flicker between two clips.
        /// </summary>
        private const double Hysteresis = 5;

        /// <summary>The nearest of the eight sides to where it faces.</summary>
        public Facing Facing => now.FacingAngle.HasValue ? now.NearestSide : now.ShownSide;

        /// <summary>
        /// Whether <see cref="SetFlip"/> has mirrored it in x. A state's own mirroring does not count.
        /// </summary>
        public bool FlipX => now.FlipX;

        /// <summary>Whether <see cref="SetFlip"/> has mirrored it in y.</summary>
        public bool FlipY => player.FlipY;

        /// <summary>Turns at once toward a vector, with y down. A zero vector changes nothing.</summary>
        public void Face(double x, double y)
        {
            if ((x == 0 && y == 0) || double.IsNaN(x) || double.IsNaN(y))
                return;
            Facing current = Facing;
            double angle = Math.Atan2(y, x) * 180 / Math.PI;
            if (Math.Abs(Math.Abs(angle) - 90) < Hysteresis)
                angle = y < 0 ? -90 : 90;
            else
                now.FacesLeft = x < 0;
            now.FacingAngle = angle;
            var nearest = (Facing)(((int)Math.Round(angle / 45, MidpointRounding.AwayFromZero) + 8) % 8);
            bool stays = nearest == current || TurnCost(current, current) <= TurnCost(nearest, current);
            now.NearestSide = stays ? current : nearest;
            UpdateClip(KeepPhase.InClip);
        }

        /// <summary>Mirrors the pose, on top of what the state does.</summary>
        public void SetFlip(bool x, bool y = false)
        {
            player.SetFlip(player.FlipX != (now.FlipX != x), y);
            now.FlipX = x;
        }

        /// <summary>
        /// The side with the lowest cost is shown. The cost is the angle to it in degrees, less a bonus for the current
        /// side. A tie goes to the half, left or right, that was last faced.
        /// </summary>
        private double TurnCost(Facing side, Facing current)
        {
            // Before the first turn, a character looks down if it can.
            if (now.FacingAngle == null && side == Facing.Down)
                return -360;
            double turn = Math.Abs(45.0 * (int)side - (now.FacingAngle ?? 0));
            turn = turn <= 180 ? turn : Math.Abs(turn - (turn <= 540 ? 360 : 720)); // The short way round.
            bool vertical = side is Facing.Down or Facing.Up;
            bool isOnLeft = side is > Facing.Down and < Facing.Up;
            if (!vertical && isOnLeft != now.FacesLeft)
                return turn + 0.001;
            return turn - (side == current ? 2 * Hysteresis : 0) - (vertical ? 0 : 0.001);
        }

        /// <summary>Gives the player the clip and the flip that the state and the facing call for.</summary>
        private void UpdateClip(KeepPhase keepPhase)
        {
            State? state = now.State;
            Clip? clip = state?.Clip;
            bool hasSides = state != null && state.Sides.Count > 0;
            if (hasSides)
                (now.ShownSide, clip) = NearestOf(state!.Sides);
            player.SetFlip(now.FlipX != (state != null && state.Mirror && !hasSides && now.FacesLeft), player.FlipY);
            if (keepPhase == KeepPhase.InClip && clip == player.now.Clip)
                return;
            player.SwitchClip(clip, keepPhase);
            now.NeedsCheck = true;
            now.FlicksUntilStop = 0;
        }

        private (Facing, Clip) NearestOf(ReadOnlyArray<(Facing Facing, Clip Clip)> sides)
        {
            (Facing, Clip) nearest = sides[0];
            double lowestCost = double.PositiveInfinity;
            foreach ((Facing Facing, Clip Clip) side in sides)
            {
                double cost = TurnCost(side.Facing, now.ShownSide);
                if (cost < lowestCost)
                    (nearest, lowestCost) = (side, cost);
            }
            return nearest;
        }
    }
}
