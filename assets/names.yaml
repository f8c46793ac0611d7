# The children in stories: short, easy to read, and none that is also a month, a coin or a famous character.
she: [Maya, Ava, Zoe, Lena, Nia, Priya, Sofia, Mei, Amara, Layla, Nora, Rosa, Keisha, Hana, Tessa, Imani, Lucia, Aisha,
      Emma, Gia, Talia, Yuna, Carmen, Leah, Zara, Anika, Naomi, Clara, Dalia, Kira]
he: [Omar, Eli, Mateo, Ben, Jamal, Ravi, Kenji, Noah, Diego, Malik, Theo, Amir, Owen, Andre, Caleb, Hugo, Isaac, Jonah,
     Luis, Marcus, Nico, Rohan, Samir, Tomas, Wyatt, Darius, Evan, Felix, Jin, Kofi]
