#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Flipbook.Unity
{
    /// <summary>
    /// Plays an export on the object's <see cref="SpriteRenderer"/>: its machine if it has one, or else its first clip.
    /// </summary>
    [AddComponentMenu("Rendering/Flipbook Sprite")]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(SpriteRenderer))]
    public sealed partial class FlipbookSprite : MonoBehaviour
    {
        /// <summary>What plays while there is no asset.</summary>
        private static readonly Descriptor Nothing = Descriptor.Parse("{\"format\": \"flipbook\", \"version\": 1}");

        private readonly Player player = new(Nothing);
        private readonly Machine machine = new(Nothing);
        private readonly Outfit outfit = new(Nothing);
        private readonly List<DrawItem> items = new();

        [SerializeField]
        private FlipbookAsset? asset;

        [Tooltip("The clip to play. Leave it empty for the state machine, or else the first clip.")]
        [SerializeField]
        private string clip = "";

        [Tooltip("Leave it empty for the original images.")]
        [SerializeField]
        private string skin = "";

        [SerializeField]
        private bool flipX;

        [SerializeField]
        private bool flipY;

        [SerializeField, Min(0)]
        private float speed = 1;

        [SerializeField]
        private FlipbookClock clock;

        [Tooltip("Moves the transform by the moves of the frames.")]
        [SerializeField]
        private bool applyRootMotion;

        private Painter? painter;
        private string sourceGuid = "";

        /// <summary>The last clip that <see cref="Play"/> was given; null once the machine has taken over.</summary>
        private string? playedClip;
        private float pixelsPerUnit = 100;
        private bool machineRuns, inspectorHasChanged;

        /// <summary>
        /// What it plays. Setting another carries on in that, finding the state and all else by name.
        /// </summary>
        public FlipbookAsset? Asset
        {
            get => asset;
            set => (asset, sourceGuid) = (value, "");
        }

        /// <summary>Multiplies the time of each step; 0 freezes it. For backwards, set the player's own.</summary>
        public float Speed
        {
            get => speed;
            set => speed = value;
        }

        /// <summary>Which time moves it on, in <c>LateUpdate</c>.</summary>
        public FlipbookClock Clock
        {
            get => clock;
            set => clock = value;
        }

        /// <summary>Whether root motion moves the transform. <see cref="Moved"/> fires either way.</summary>
        public bool ApplyRootMotion
        {
            get => applyRootMotion;
            set => applyRootMotion = value;
        }

        /// <summary>
        /// The player of the clips that <see cref="Play"/> starts, for seeking, queueing and the rest.
        /// </summary>
        public Player Player => UpToDate().player;

        /// <summary>The state machine.</summary>
        public Machine Machine => UpToDate().machine;

        /// <summary>What it wears and holds.</summary>
        public Outfit Outfit => UpToDate().outfit;

        /// <summary>Whether the machine picks the clips, and not <see cref="Play"/>.</summary>
        public bool MachineRuns => UpToDate().machineRuns;

        /// <summary>The clip, the frame and the time that show, whoever picks them.</summary>
        public Playhead Playhead => MachineRuns ? machine.Player : player;

        /// <summary>The machine's state; empty while that does not run.</summary>
        public string StateName => MachineRuns ? machine.StateName : "";

        /// <summary>Moves time on and fires the events. What then shows is drawn in <c>LateUpdate</c>.</summary>
        public void Advance(double seconds)
        {
            if (MachineRuns)
                machine.Advance(seconds * speed, onMachineEvent ??= DispatchOfMachine);
            else
                player.Advance(seconds * speed, onPlayerEvent ??= Dispatch);
        }

        private void LateUpdate()
        {
            if (clock != FlipbookClock.Manual)
                Advance(clock == FlipbookClock.GameTime ? Time.deltaTime : Time.unscaledDeltaTime);
            Outfit.DrawList(Playhead, items);
            painter ??= new Painter(GetComponent<SpriteRenderer>());
            painter.Show(asset, items);
        }

        private void OnValidate() => inspectorHasChanged = true;

        /// <summary>Takes a changed export, and what was changed in the inspector.</summary>
        private FlipbookSprite UpToDate()
        {
            if (inspectorHasChanged && asset is null)
                sourceGuid = "";
            // An import may destroy the old asset. While the file is damaged there is no new one, and the old plays on.
            if (asset == null && sourceGuid.Length > 0)
                asset = FlipbookAsset.FindImported?.Invoke(sourceGuid) ?? asset;
            if (asset != null)
            {
                (sourceGuid, pixelsPerUnit) = (asset.SourceGuid, asset.PixelsPerUnit);
                if (asset.Descriptor != player.Descriptor)
                    Rebind(asset.Descriptor);
            }
            if (inspectorHasChanged)
                ApplySettings();
            return this;
        }

        private void Rebind(Descriptor descriptor)
        {
            player.Rebind(descriptor);
            machine.Rebind(descriptor);
            outfit.Rebind(descriptor);
            warnedOf.Clear();
            ApplySettings();
        }

        private void ApplySettings()
        {
            inspectorHasChanged = false;
            if (player.Descriptor == Nothing)
                return;
            SetFlip(flipX, flipY);
            SetSkin(skin);
            // The game may have moved on from that clip through the player itself.
            bool isPlayingIt = !machineRuns && player.Clip != ClipId.None && clip == (playedClip ?? "");
            if (isPlayingIt && (playedClip != null || machine.State == StateId.None))
                return;
            if ((clip.Length > 0 && Play(clip)) || RunMachine())
                return;
            machineRuns = false;
            player.Play(default(ClipId));
        }
    }
}
