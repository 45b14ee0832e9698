#nullable enable
using System;
using System.Collections.Generic;

namespace Flipbook
{
    /// <summary>
    /// What a character wears on its layers and holds at its points. Keep one beside a player or a machine. It has no
    /// time of its own, so changing it never disturbs theirs, and characters that dress alike can share one.
    /// </summary>
    public sealed partial class Outfit
    {
        /// <summary>One for each layer.</summary>
        private readonly List<(Part? Part, bool IsChosen)> worn = new();

        /// <summary>The descriptor's own come first. Then come those that the game has added, in that order.</summary>
        private readonly List<(ulong Point, Clip? Clip, bool IsChosen)> holders = new();

        /// <summary>The outfit that the descriptor starts with.</summary>
        public Outfit(Descriptor descriptor)
        {
            Descriptor = descriptor ?? throw new ArgumentNullException(nameof(descriptor));
            foreach (Layer layer in descriptor.Layers)
                worn.Add((layer.StartingPart, false));
            foreach (HeldClip held in descriptor.Held)
                holders.Add((held.Key, held.Clip, false));
        }

        /// <summary>What it dresses.</summary>
        public Descriptor Descriptor { get; private set; }

        /// <summary>Puts a part on. An empty name, or <c>None</c>, takes the layer's part off.</summary>
        /// <returns>False for an unknown layer or part, which changes nothing.</returns>
        public bool Wear(string layer, string part)
        {
            PartId found = Descriptor.FindPart(layer, part);
            return (found != PartId.None || string.IsNullOrEmpty(part)) && Wear(Descriptor.FindLayer(layer), found);
        }

        /// <inheritdoc cref="Wear(string, string)"/>
        public bool Wear(LayerId layer, PartId part)
        {
            Layer? owner = Descriptor.LayerList.At((int)layer);
            Part? found = owner?.PartList.At((int)part);
            if (owner == null || (found == null && part != PartId.None))
                return false;
            worn[owner.Index] = (found, true);
            return true;
        }

        /// <summary>The name of the layer's part; empty if it wears nothing or is unknown.</summary>
        public string Worn(string layer) => PartOn(Descriptor.FindLayer(layer))?.Name ?? "";

        /// <summary>The layer's part; <c>None</c> if it wears nothing or is unknown.</summary>
        public PartId Worn(LayerId layer) => (PartId)(PartOn(layer)?.Index ?? -1);

        /// <summary>
        /// Draws a clip at a point, in place of what was there. An empty name, or <c>None</c>, drops it.
        /// </summary>
        /// <returns>
        /// False for an unknown clip, for a point that no frame has, or if 16 other points are in use.
        /// </returns>
        public bool Hold(string point, string clip)
        {
            ClipId found = string.IsNullOrEmpty(clip) ? ClipId.None : Descriptor.FindClip(clip);
            return (found != ClipId.None || string.IsNullOrEmpty(clip)) && Hold(point, found);
        }

        /// <inheritdoc cref="Hold(string, string)"/>
        public bool Hold(string point, ClipId clip)
        {
            Clip? found = Descriptor.GetClip(clip);
            if (found == null && clip != ClipId.None)
                return false;
            ulong key = NameKey.Of(point);
            return (FindHolder(key) >= 0 || Descriptor.PointNames.Contains(point)) && SetHolder(key, found);
        }

        /// <summary>The clip that a point holds; <c>None</c> if it holds nothing.</summary>
        public ClipId Held(string point) =>
            FindHolder(NameKey.Of(point)) is >= 0 and int index ? Clip.IdOf(holders[index].Clip) : ClipId.None;

        /// <summary>Becomes a copy of another, as for rollback.</summary>
        public void CopyFrom(Outfit other)
        {
            if (other == this)
                return;
            Descriptor = (other ?? throw new ArgumentNullException(nameof(other))).Descriptor;
            Replace(worn, other.worn);
            Replace(holders, other.holders);
        }

        /// <summary>Carries on in a reloaded descriptor, finding by name what the game has chosen.</summary>
        /// <returns>
        /// False if a part or a held clip is gone. Its layer or point is then as the descriptor starts it.
        /// </returns>
        public bool Rebind(Descriptor descriptor)
        {
            var fresh = new Outfit(descriptor);
            bool foundAll = true;
            foreach (Layer layer in Descriptor.Layers)
            {
                (Part? part, bool isChosen) = worn[layer.Index];
                if (isChosen)
                    foundAll &= fresh.Wear(layer.Name, part?.Name ?? "") || part == null;
            }
            foreach ((ulong point, Clip? clip, bool isChosen) in holders)
            {
                Clip? same = descriptor.ClipList.Find(clip?.Name);
                if (isChosen)
                    foundAll &= (same != null || clip == null) && fresh.SetHolder(point, same);
            }
            CopyFrom(fresh);
            return foundAll;
        }

        /// <summary>AddRange would make garbage under Mono.</summary>
        private static void Replace<T>(List<T> list, List<T> with)
        {
            list.Clear();
            foreach (T item in with)
                list.Add(item);
        }

        private Part? PartOn(LayerId layer) => (uint)layer < (uint)worn.Count ? worn[(int)layer].Part : null;

        private int FindHolder(ulong point)
        {
            int index = holders.Count - 1;
            while (index >= 0 && holders[index].Point != point)
                index--;
            return index;
        }

        /// <summary>
        /// False if there is no room. A point that the game has added gives up its room when emptied.
        /// </summary>
        private bool SetHolder(ulong point, Clip? clip)
        {
            int index = FindHolder(point);
            if (clip == null && index >= Descriptor.Held.Count)
                holders.RemoveAt(index);
            else if (index >= 0)
                holders[index] = (point, clip, true);
            else if (clip != null && holders.Count == Limits.Held)
                return false;
            else if (clip != null)
                holders.Add((point, clip, true));
            return true;
        }
    }
}
