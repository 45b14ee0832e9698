#nullable enable
using System;
using System.IO;

namespace Flipbook.Tests
{
    internal static class Samples
    {
        /// <summary>A small export with a fractional pivot, a trimmed sprite, a skin, a span and root motion.</summary>
        public static readonly string Small = Json(
            @"{'format': 'flipbook', 'version': 1,
            'images': [{'file': 'dummy.png', 'size': [160, 40]}, {'file': 'hero.png', 'size': [384, 336]}],
            'skins': [{'name': 'gold', 'images': [1]}],
            'sprites': [{'image': 0, 'rect': [0, 0, 16, 20]},
                        {'image': 0, 'rect': [20, 4, 10, 12], 'trim': [2, 6], 'size': [16, 20]}],
            'clips': [
                {'name': 'idle', 'frames': [{'sprite': 0, 'ms': 100, 'spans': ['hum']}]},
                {'name': 'swing', 'repeat': 1, 'frames': [
                    {'sprite': 0, 'ms': 100, 'spans': ['trail']},
                    {'sprite': 1, 'ms': 250, 'pivot': [6.5, 18], 'events': ['strike'], 'move': [5, -2],
                     'values': {'strike': 12, 'sound': 'clang'},
                     'boxes': [{'name': 'hit', 'rect': [10, 4, 6, 8]}],
                     'points': [{'name': 'hand', 'at': [12, 10]}]}]}],
            'machine': {
                'parameters': [{'name': 'attack', 'type': 'trigger'}, {'name': 'speed', 'type': 'number'}],
                'states': [{'name': 'idle', 'clip': 'idle', 'mirror': true},
                           {'name': 'swing', 'clip': 'swing', 'mirror': true}],
                'transitions': [{'from': ['swing'], 'to': 'idle', 'atEnd': true},
                                {'from': ['idle'], 'to': 'swing', 'when': [['attack', '==', true]]}]}}"
        );

        /// <summary>Holds the exports of the project's samples.</summary>
        public static string Folder { get; set; } = "";

        public static Descriptor Load(string name) => Descriptor.Load(Path.Combine(Folder, name + ".json"));

        public static string Json(string withSingleQuotes) => withSingleQuotes.Replace('\'', '"');

        public static string SmallWith(string old, string replacement)
        {
            Expect.True(Small.Contains(Json(old), StringComparison.Ordinal));
            return Small.Replace(Json(old), Json(replacement), StringComparison.Ordinal);
        }
    }
}
