#nullable enable
using System;
using UnityEngine;

namespace Flipbook.Unity
{
    /// <summary>What a <see cref="FlipbookSprite"/> remembers. Unity's serializers take it.</summary>
    [Serializable]
    public sealed class FlipbookSave
    {
        [SerializeField]
        private byte[] playback;

        [SerializeField]
        private byte[] outfit;

        /// <summary>An empty one, for a serializer to fill in.</summary>
        public FlipbookSave()
            : this(Array.Empty<byte>(), Array.Empty<byte>()) { }

        /// <summary>Joins the saved bytes of a machine or a player, from any runtime, and those of an outfit.</summary>
        public FlipbookSave(byte[] playback, byte[] outfit) => (this.playback, this.outfit) = (playback, outfit);

        /// <summary>The bytes of the machine or the player, whichever was running.</summary>
        public byte[] Playback => playback;

        /// <summary>The bytes of the outfit.</summary>
        public byte[] Outfit => outfit;
    }
}
