#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Flipbook.Driver
{
    // The script lines that choose skins, parts and held clips.
    internal sealed partial class ScriptRunner
    {
        private static IEnumerable<(string, string)> PairsOf(object? value, string otherwise)
        {
            JsonObject names = Take<JsonObject>(value, otherwise);
            Require(names.Values.All(each => each is string), otherwise);
            return names.SortedNames().Select(name => (name, (string)names[name]!));
        }

        private void ChooseSkin(object? value)
        {
            string name = Take<string>(value, "\"skin\" takes the name of a skin, or \"\" for the original");
            Require(player.SetSkin(name) && machine.SetSkin(name), NoSuch("skin", name));
        }

        private void WearParts(object? value)
        {
            const string Usage = "\"wear\" takes layers and their parts, such as {\"hat\": \"helmet\"}";
            foreach ((string layer, string part) in PairsOf(value, Usage))
            {
                if (outfit.Wear(layer, part))
                    continue;
                Require(Descriptor.FindLayer(layer) != LayerId.None, NoSuch("layer", layer));
                throw new ScriptException(
                    $"the layer {JsonText.Quote(layer)} has no part named {JsonText.Quote(part)}"
                );
            }
        }

        private void HoldClips(object? value)
        {
            const string Usage = "\"hold\" takes points and their clips, such as {\"hand\": \"torch\"}";
            IEnumerable<(string, string)> pairs = PairsOf(value, Usage);
            showsDrawList = true;
            foreach ((string point, string clip) in pairs)
            {
                if (outfit.Hold(point, clip))
                    continue;
                Require(clip.Length == 0 || Descriptor.FindClip(clip) != ClipId.None, NoSuch("clip", clip));
                // Emptying a point needs no room, so it fails only for an unknown one.
                Require(outfit.Hold(point, ""), NoSuch("point", point));
                throw new ScriptException("at most 16 points can hold a clip");
            }
        }
    }
}
