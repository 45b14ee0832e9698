#nullable enable

namespace Flipbook
{
    /// <summary>One of the pictures that a character is stacked from, such as its hat.</summary>
    public sealed class Layer : Named
    {
        internal Layer(string name, int index, Part[] parts, Part? startingPart)
            : base(name, index) => (PartList, StartingPart) = (new NamedList<Part>(parts), startingPart);

        /// <summary>What it can wear, one at a time.</summary>
        public ReadOnlyArray<Part> Parts => new(PartList.Items);

        /// <summary>What it wears until the game chooses; null for nothing.</summary>
        public Part? StartingPart { get; }

        internal NamedList<Part> PartList { get; }

        /// <summary>Gives <c>None</c> if there is no such part.</summary>
        public PartId FindPart(string name) => (PartId)PartList.IndexOf(name);
    }

    /// <summary>One thing that a layer can wear, such as a helmet.</summary>
    public sealed class Part : Named
    {
        private readonly AtlasSprite?[] sprites;

        internal Part(string name, int index, AtlasSprite?[] sprites)
            : base(name, index) => this.sprites = sprites;

        /// <summary>What it draws for one of the descriptor's sprites; null for nothing.</summary>
        public AtlasSprite? SpriteFor(int sprite) => (uint)sprite < (uint)sprites.Length ? sprites[sprite] : null;
    }

    /// <summary>A clip that is drawn at a point, such as a sword at <c>hand</c>. It has the point's name.</summary>
    public sealed class HeldClip : Named
    {
        internal HeldClip(string point, int index, Clip clip)
            : base(point, index) => Clip = clip;

        /// <summary>The clip that the point starts with.</summary>
        public Clip Clip { get; }
    }
}
