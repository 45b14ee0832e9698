#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Flipbook.Unity
{
    // The usual controls. For an unknown name each gives false, and warns once.
    public sealed partial class FlipbookSprite
    {
        private readonly HashSet<(string Kind, string Name)> warnedOf = new();

        /// <summary>
        /// Mirrors it in x, on top of what the machine does. The renderer's own flips are overwritten.
        /// </summary>
        public bool FlipX
        {
            get => flipX;
            set => SetFlip(value, flipY);
        }

        /// <summary>Mirrors it in y.</summary>
        public bool FlipY
        {
            get => flipY;
            set => SetFlip(flipX, value);
        }

        /// <summary>Plays a clip, and stops the machine. The current clip just plays on.</summary>
        public bool Play(string name)
        {
            if (Player.Descriptor.FindClip(name) == ClipId.None)
                return Warn("clip", name);
            if (machineRuns && !playerSpansMustEnd)
            {
                // The player carries on from where the machine is, so that the spans which are open end.
                double ownSpeed = player.Speed;
                player.CopyFrom(machine.Player);
                player.SetFlip(flipX, flipY);
                player.Speed = ownSpeed;
            }
            clip = playedClip = name;
            machineRuns = playerSpansMustEnd = false;
            return player.Play(name);
        }

        /// <summary>Lets the machine pick the clips again, from the start of the state that it was in.</summary>
        /// <returns>False if the export has no machine.</returns>
        public bool RunMachine()
        {
            if (Machine.State == StateId.None)
                return false;
            (clip, playedClip) = ("", null);
            if (machineRuns)
                return true;
            machineRuns = playerSpansMustEnd = true;
            return machine.Enter(machine.State);
        }

        /// <summary>Sets a number of the machine.</summary>
        public bool Set(string parameter, double value) =>
            Machine.Set(parameter, value) || Warn("parameter", parameter);

        /// <summary>Sets a bool of the machine.</summary>
        public bool Set(string parameter, bool value) => Set(parameter, value ? 1 : 0);

        /// <summary>Fires a trigger of the machine.</summary>
        public bool Fire(string trigger) => Machine.Fire(trigger) || Warn("trigger", trigger);

        /// <summary>Turns the machine toward a direction, with y up. A zero vector changes nothing.</summary>
        public void Face(Vector2 direction) => Machine.Face(direction.x, 0 - direction.y);

        /// <summary>Draws that skin's images. An empty name gives the original ones.</summary>
        public bool SetSkin(string name)
        {
            if (!Player.SetSkin(name))
                return Warn("skin", name);
            skin = name ?? "";
            return machine.SetSkin(skin);
        }

        /// <summary>Puts a part on a layer. An empty name takes it off.</summary>
        public bool Wear(string layer, string part) =>
            Outfit.Wear(layer, part)
            || (outfit.Descriptor.FindLayer(layer) == LayerId.None ? Warn("layer", layer) : Warn("part", part));

        /// <summary>Draws a clip at a point. An empty name drops it.</summary>
        public bool Hold(string point, string name) =>
            Outfit.Hold(point, name)
            || (
                string.IsNullOrEmpty(name) || outfit.Descriptor.FindClip(name) != ClipId.None
                    ? Warn("free point", point)
                    : Warn("clip", name)
            );

        private void SetFlip(bool x, bool y)
        {
            (flipX, flipY) = (x, y);
            player.SetFlip(x, y);
            machine.SetFlip(x, y);
        }

        private bool Warn(string kind, string unknown)
        {
            if (warnedOf.Add((kind, unknown)))
            {
                string cause =
                    asset != null ? $"{asset.name} has no {kind} named" : $"no asset is set, so there is no {kind}";
                Debug.LogWarning($"Flipbook: {cause} \"{unknown}\"", this);
            }
            return false;
        }
    }
}
