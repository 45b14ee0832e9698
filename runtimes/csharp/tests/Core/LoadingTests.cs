#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Text;

namespace Flipbook.Tests
{
    internal static class LoadingTests
    {
        public static void ReadsAFileAsWindowsSavesIt()
        {
            string text = Samples
                .SmallWith("dummy.png", @"art\\dummy.png")
                .Replace("\n", "\r\n", StringComparison.Ordinal);
            File.WriteAllText("Héros 1.JSON", text, new UTF8Encoding(true));
            var descriptor = Descriptor.Load("Héros 1.JSON");
            Expect.Equal(descriptor.Images[0].File, "art/dummy.png");
            Expect.Equal(descriptor.Clips[1].Frames[1].Pivot, new PointF(6.5f, 18));
        }

        public static void NamesTheFileAndTheCause()
        {
            static string ErrorOf(string path) => Expect.Throws<DescriptorException>(() => Descriptor.Load(path));
            File.WriteAllText("wide.json", Samples.Small, Encoding.Unicode);
            File.WriteAllText("far.json", Samples.SmallWith("[6.5, 18]", "[1e9, 0]"));
            using (FileStream huge = File.Create("huge.json"))
                huge.SetLength((64 << 20) + 1);
            Expect.Equal(ErrorOf("gone/hero.json"), "gone/hero.json: cannot be read: No such file or directory");
            Expect.Equal(ErrorOf("."), ".: cannot be read: Is a directory");
            Expect.Equal(ErrorOf("wide.json"), "wide.json: is UTF-16; save it as UTF-8");
            Expect.Equal(ErrorOf("huge.json"), "huge.json: larger than the limit of 64 MiB");
            Expect.Equal(
                ErrorOf("far.json"),
                "far.json: clips[1].frames[1].pivot[0]: must be from -16777216 to 16777216"
            );
        }

        public static void RefusesBytesThatAreNotUtf8()
        {
            static string ErrorOf(params byte[] name) =>
                Expect.Throws<DescriptorException>(() => Descriptor.Parse(name.Prepend((byte)'"').ToArray()));
            Expect.Equal(ErrorOf(0xC0, 0x80), "line 1, column 2: not valid JSON");
            Expect.Equal(ErrorOf(0xE9, 0x20), "line 1, column 3: not valid JSON");
            Expect.Equal(ErrorOf(0xED, 0xA0, 0x80), "line 1, column 3: not valid JSON");
            Expect.Equal(ErrorOf(0xF0, 0x9F), "line 1, column 3: the JSON ends too early");
        }

        public static void RefusesDeepNestingWithoutOverflowingTheStack() =>
            Expect.Equal(
                Expect.Throws<DescriptorException>(() => Descriptor.Parse(new string('[', 1_000_000))),
                "nested deeper than the limit of 64"
            );

        public static void GivesEachNumberItsNearestDouble()
        {
            static long BitsOf(string number) =>
                BitConverter.DoubleToInt64Bits(
                    Descriptor
                        .Parse(Samples.SmallWith("'strike': 12", $"'strike': {number}"))
                        .PoseOf((ClipId)1, 1)
                        .Number("strike")
                );
            Expect.Equal(BitsOf("0.1"), 0x3FB999999999999A);
            Expect.Equal(BitsOf("996.6305019318267"), 0x408F250B4498CA15); // Mono's own parser misses this one.
            Expect.Equal(BitsOf("9007199254740993"), 0x4340000000000000); // Halfway, so the even neighbour.
            Expect.Equal(BitsOf("9007199254740993." + new string('0', 900) + "1"), 0x4340000000000001);
            Expect.Equal(BitsOf("1.7976931348623157e308"), 0x7FEFFFFFFFFFFFFF);
            Expect.Equal(BitsOf("2.2250738585072011E-308"), 0x000FFFFFFFFFFFFF);
            Expect.Equal(BitsOf("2.5e-324"), 1);
            Expect.Equal(BitsOf("1e-99999999999999999999"), 0);
            Expect.Equal(BitsOf("-0.0"), long.MinValue);
            Expect.Throws<DescriptorException>(() => BitsOf("1.7976931348623159e308"));
        }

        public static void FindsNamesInShortAndLongLists()
        {
            Expect.Equal(Descriptor.Parse(Samples.Small).FindClip("swing"), (ClipId)1);
            Expect.Equal(Descriptor.Parse(Samples.Small).FindClip("Swing"), ClipId.None);
            Descriptor knight = Samples.Load("knight");
            Expect.Equal(knight.GetClip(knight.FindClip("torch"))?.Name, "torch");
            Expect.Equal(knight.FindClip(null!), ClipId.None);
            Expect.Equal(knight.FindPart("hat", "wizard"), (PartId)1);
        }
    }
}
