#nullable enable

namespace Flipbook.Unity
{
    /// <summary>Which time moves a <see cref="FlipbookSprite"/> on.</summary>
    public enum FlipbookClock
    {
        /// <summary><c>Time.deltaTime</c>.</summary>
        GameTime,

        /// <summary><c>Time.unscaledDeltaTime</c>, which runs on while the game is paused.</summary>
        UnscaledTime,

        /// <summary>None: the game calls <see cref="FlipbookSprite.Advance"/>.</summary>
        Manual,
    }
}
