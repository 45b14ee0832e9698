using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Flipbook.Unity.Editor")]
