#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Flipbook
{
    /// <summary>
    /// What an exported file holds. It never changes, so any number of players, on any threads, can share one.
    /// </summary>
    public sealed class Descriptor
    {
        internal Descriptor() { }

        /// <summary>The images to load a texture for.</summary>
        public ReadOnlyArray<ImageFile> Images { get; internal set; }

        /// <summary>The rectangles of the images that frames and parts show.</summary>
        public ReadOnlyArray<AtlasSprite> Sprites { get; internal set; }

        /// <summary>The animations.</summary>
        public ReadOnlyArray<Clip> Clips => new(ClipList.Items);

        /// <summary>The sets of replacement images.</summary>
        public ReadOnlyArray<Skin> Skins => new(SkinList.Items);

        /// <summary>
        /// Back to front. Where there are any, a frame's own sprite shows the starting parts, flattened.
        /// </summary>
        public ReadOnlyArray<Layer> Layers => new(LayerList.Items);

        /// <summary>The clips that points hold at the start.</summary>
        public ReadOnlyArray<HeldClip> Held { get; internal set; }

        /// <summary>What a <see cref="Flipbook.Machine"/> runs. It has no states if the file has no machine.</summary>
        public Graph Machine { get; internal set; } = Graph.Empty;

        internal NamedList<Clip> ClipList { get; set; } = NamedList<Clip>.Empty;

        internal NamedList<Skin> SkinList { get; set; } = NamedList<Skin>.Empty;

        internal NamedList<Layer> LayerList { get; set; } = NamedList<Layer>.Empty;

        internal int[][] LayerOrders { get; set; } = Array.Empty<int[]>();

        /// <summary>The names of the points that any frame has.</summary>
        internal HashSet<string> PointNames { get; } = new(StringComparer.Ordinal);

        /// <summary>Reads an exported file.</summary>
        /// <exception cref="DescriptorException">The file cannot be read, or is damaged.</exception>
        public static Descriptor Load(string path) => DescriptorFile.Load(path);

        /// <summary>Reads the bytes of an exported file.</summary>
        /// <exception cref="DescriptorException">They are damaged.</exception>
        public static Descriptor Parse(ReadOnlySpan<byte> utf8) => DescriptorFile.Parse(utf8.ToArray());

        /// <summary>Reads the text of an exported file.</summary>
        /// <exception cref="DescriptorException">It is damaged.</exception>
        public static Descriptor Parse(string json) => DescriptorFile.Parse(Encoding.UTF8.GetBytes(json));

        /// <summary>Gives <c>None</c> if there is no such clip.</summary>
        public ClipId FindClip(string name) => (ClipId)ClipList.IndexOf(name);

        /// <summary>Gives <c>None</c> if there is no such skin.</summary>
        public SkinId FindSkin(string name) => (SkinId)SkinList.IndexOf(name);

        /// <summary>Gives <c>None</c> if there is no such layer.</summary>
        public LayerId FindLayer(string name) => (LayerId)LayerList.IndexOf(name);

        /// <summary>Gives <c>None</c> if there is no such layer or part.</summary>
        public PartId FindPart(string layer, string part) => LayerList.Find(layer)?.FindPart(part) ?? PartId.None;

        /// <summary>Gives null if there is no such clip.</summary>
        public Clip? GetClip(ClipId id) => ClipList.At((int)id);

        /// <summary>The pose of one frame, without a player. It is blank if there is no such frame.</summary>
        public Pose PoseOf(ClipId clip, int frame, bool flipX = false, bool flipY = false, SkinId skin = SkinId.None) =>
            new(GetClip(clip)?.FrameAt(frame), flipX, flipY, SkinList.At((int)skin));

        internal Frame? FindFrame(Predicate<Frame> matches)
        {
            foreach (Clip clip in Clips)
            {
                if (Array.Find(clip.Frames.Items, matches) is Frame found)
                    return found;
            }
            return null;
        }
    }
}
