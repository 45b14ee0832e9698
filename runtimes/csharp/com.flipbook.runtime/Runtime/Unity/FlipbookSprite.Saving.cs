#nullable enable

namespace Flipbook.Unity
{
    // Saves and restores the machine or the player, and the outfit.
    public sealed partial class FlipbookSprite
    {
        /// <summary>Its state, clip, time, parameters, flips, skin and outfit.</summary>
        public FlipbookSave Save() => new(MachineRuns ? machine.Save() : player.Save(), outfit.Save());

        /// <summary>Becomes the sprite that was saved. It fires nothing, and a refusal changes nothing.</summary>
        public RestoreResult Restore(FlipbookSave saved)
        {
            var restoredOutfit = new Outfit(Outfit.Descriptor);
            RestoreResult result = restoredOutfit.Restore(saved.Outfit);
            if (!result.Succeeded)
                return result;
            result = machine.Restore(saved.Playback);
            bool isOfMachine = result.Problem != RestoreProblem.OtherKind;
            if (!isOfMachine)
                result = player.Restore(saved.Playback);
            if (!result.Succeeded)
                return result;

            outfit.CopyFrom(restoredOutfit);
            (machineRuns, playerSpansMustEnd) = (isOfMachine, false);
            playedClip = isOfMachine ? null : player.ClipName;
            clip = playedClip ?? "";
            SetFlip(isOfMachine ? machine.FlipX : player.FlipX, Playhead.FlipY);
            SetSkin(Playhead.Skin == SkinId.None ? "" : player.Descriptor.Skins[(int)Playhead.Skin].Name);
            return result;
        }
    }
}
