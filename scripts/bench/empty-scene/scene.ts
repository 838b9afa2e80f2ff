import Phaser from 'phaser';

// Like the game, it takes `renderer=canvas`, and sets `data-phase` in its first frame.
new Phaser.Game({
  type: location.search.includes('renderer=canvas') ? Phaser.CANVAS : Phaser.AUTO,
  width: innerWidth,
  height: innerHeight,
  banner: false,
  scene: {
    update() {
      document.documentElement.dataset.phase ??= 'empty';
    },
  },
});
