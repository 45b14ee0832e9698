#nullable enable

namespace Flipbook
{
    /// <summary>An index into <see cref="Descriptor.Clips"/>. Look it up again after a reload.</summary>
    public enum ClipId
    {
        /// <summary>No clip.</summary>
        None = -1,
    }

    /// <summary>An index into <see cref="Descriptor.Skins"/>. Look it up again after a reload.</summary>
    public enum SkinId
    {
        /// <summary>The original images.</summary>
        None = -1,
    }

    /// <summary>An index into <see cref="Descriptor.Layers"/>. Look it up again after a reload.</summary>
    public enum LayerId
    {
        /// <summary>No layer.</summary>
        None = -1,
    }

    /// <summary>An index into <see cref="Layer.Parts"/>. Look it up again after a reload.</summary>
    public enum PartId
    {
        /// <summary>No part.</summary>
        None = -1,
    }

    /// <summary>An index into <see cref="Graph.Parameters"/>. Look it up again after a reload.</summary>
    public enum ParameterId
    {
        /// <summary>No parameter.</summary>
        None = -1,
    }

    /// <summary>An index into <see cref="Graph.States"/>. Look it up again after a reload.</summary>
    public enum StateId
    {
        /// <summary>No state.</summary>
        None = -1,
    }
}
