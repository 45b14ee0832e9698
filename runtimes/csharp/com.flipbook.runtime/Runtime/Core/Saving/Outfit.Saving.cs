#nullable enable
using System;

namespace Flipbook
{
    // Saves and restores an outfit.
    public sealed partial class Outfit
    {
        /// <summary>No saved outfit is longer. A later version may raise it.</summary>
        public const int MostSavedBytes = 1024;

        /// <summary>
        /// What the game has chosen with <c>Wear</c> and <c>Hold</c>. Every runtime reads these bytes.
        /// </summary>
        public byte[] Save()
        {
            Span<byte> room = stackalloc byte[MostSavedBytes];
            return room[..Save(room)].ToArray();
        }

        /// <summary>Saves without garbage, and gives the number of bytes.</summary>
        /// <exception cref="ArgumentException">They do not fit. <see cref="MostSavedBytes"/> always do.</exception>
        public int Save(Span<byte> destination)
        {
            var writer = new SavedWriter(destination, SavedKind.Outfit);
            WriteParts(ref writer);
            WriteHolders(ref writer);
            return writer.Finish();
        }

        /// <summary>Becomes the outfit that was saved, finding everything by name.</summary>
        public RestoreResult Restore(ReadOnlySpan<byte> bytes)
        {
            var reader = new SavedReader(bytes, SavedKind.Outfit);
            var restored = new Outfit(Descriptor);
            restored.ReadParts(ref reader);
            restored.ReadHolders(ref reader);
            RestoreResult result = reader.Finish();
            if (result.Succeeded)
                CopyFrom(restored);
            return result;
        }

        private void WriteParts(ref SavedWriter writer)
        {
            int count = 0;
            foreach ((_, bool isChosen) in worn)
                count += isChosen ? 1 : 0;
            writer.Number(1, count);
            foreach (Layer layer in Descriptor.Layers)
            {
                if (!worn[layer.Index].IsChosen)
                    continue;
                writer.Key(layer.Key);
                writer.Key(worn[layer.Index].Part?.Key ?? NameKey.OfEmpty);
            }
        }

        private void WriteHolders(ref SavedWriter writer)
        {
            int count = 0;
            foreach ((_, _, bool isChosen) in holders)
                count += isChosen ? 1 : 0;
            writer.Number(1, count);
            foreach ((ulong point, Clip? clip, bool isChosen) in holders)
            {
                if (!isChosen)
                    continue;
                writer.Key(point);
                writer.Number(1, clip != null ? 1 : 0);
                if (clip != null)
                    writer.Key(clip.Key);
            }
        }

        private void ReadParts(ref SavedReader reader)
        {
            for (long left = reader.UpTo(Limits.Layers, 1); left > 0; left--)
            {
                Layer? layer = Descriptor.LayerList.FindByKey(reader.Key());
                ulong key = reader.Key();
                Part? part = layer?.PartList.FindByKey(key);
                // A layer that is gone wears nothing either.
                if (part == null && key != NameKey.OfEmpty)
                    reader.Refuse(RestoreProblem.MissingPart);
                else if (layer != null)
                    worn[layer.Index] = (part, true);
            }
        }

        private void ReadHolders(ref SavedReader reader)
        {
            for (long left = reader.UpTo(Limits.Held, 1); left > 0; left--)
            {
                ulong point = reader.Key();
                Clip? clip =
                    reader.UpTo(1, 1) != 0 ? reader.Entry(Descriptor.ClipList, RestoreProblem.MissingClip) : null;
                if (!SetHolder(point, clip))
                    reader.Refuse(RestoreProblem.NoRoom);
            }
        }
    }
}
