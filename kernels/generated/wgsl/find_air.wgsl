@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read> beside_contact_: array<u32>;
@group(0) @binding(40) var<storage, read_write> motion_: array<atomic<u32>>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[17u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[19u].z;
			let v10 = v9 * 4u + v6;
			let v11 = beside_contact_[v10];
			if (v11 != 0u) {
				let v12 = signature_[20u].x;
				let v13 = v12 + v6;
				let v14 = u32(atomicLoad(&motion_[v13 * 4u + 3u]));
				let v15 = signature_[15u].z;
				let v16 = v15 * 4u + v6;
				let v17 = neighbor_count_[v16];
				let v18 = (v17 & 1073741823u);
				let v19 = select(v18, 0u, (v17 == 4294967295u));
				var v20 = false;
				var v21 = false;
				var v22 = false;
				var v23 = false;
				if (signature_[2u].z == 0u) {
					let v24 = signature_[18u].z;
					let v25 = v24 * 2u + v6;
					let v26 = nearby_[v25];
					let v27 = bitcast<f32>(signature_[0u].z);
					var v28 = false;
					var v29 = false;
					var v30 = false;
					var v31 = false;
					if (bitcast<f32>(v26.y) < (v27 * 24f)) {
						let v32 = nearby_[v25];
						let v33 = (vec2u(v32.x, v32.y).x & 15u);
						let v34 = ((v14 & 1073741824u) != 0u);
						var v35 = 0u;
						var v36 = 0u;
						if v34 {
							let v37 = signature_[18u].x;
							let v38 = v37 * 2u + v6;
							let v39 = density_state_[v38];
							let v40 = (bitcast<f32>(v39.y) < (-0.0025f));
							v35 = u32(v40);
							v36 = u32((v40 & (v33 != 0u)));
						}
						var v41 = 0f;
						var v42 = 0f;
						var v43 = 0f;
						var v44 = 0f;
						var v45 = 0f;
						var v46 = 0f;
						var v47 = false;
						if (v33 != 0u) {
							let v48 = signature_[17u].z;
							let v49 = v48 + v6;
							let v50 = point_[v49];
							let v51 = bitcast<f32>(v50.x);
							let v52 = bitcast<f32>(v50.y);
							let v53 = bitcast<f32>(v50.z);
							let v54 = signature_[19u].x;
							let v55 = v54 + v6 * 2u;
							let v56 = contacts_[v55];
							let v57 = bitcast<f32>(v56.x);
							let v58 = bitcast<f32>(v56.y);
							let v59 = bitcast<f32>(v56.z);
							var v60 = false;
							if ((((v57 * v57) + (v58 * v58)) + (v59 * v59)) < 0.97f) {
								let v61 = (v53 - v53);
								let v62 = (v52 - v52);
								let v63 = (v51 - v51);
								v60 = (((v27 * 16f) * (((v63 * (v57 - v57)) + (v62 * (v58 - v58))) + (v61 * (v59 - v59)))) > (((v63 * v63) + (v62 * v62)) + (v61 * v61)));
							}
							v41 = v53;
							v42 = v52;
							v43 = v51;
							v44 = v57;
							v45 = v58;
							v46 = v59;
							v47 = v60;
						}
						var v64 = ((v36 & 1u) != 0u);
						var v65 = ((v35 & 1u) != 0u);
						var v66 = v34;
						var v67 = v47;
						if (v19 != 0u) {
							let v68 = signature_[15u].x;
							let v69 = signature_[16u].z;
							let v70 = (v69 > 2097152u);
							let v71 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v72 = signature_[18u].x;
							let v73 = signature_[17u].z;
							let v74 = signature_[19u].x;
							let v75 = (v27 * 16f);
							let v76 = v68 + v6;
							let v77 = v68 * 4u + v6;
							var v78 = 0u;
							var v79 = 0u;
							var v80 = 0u;
							var v81 = 0u;
							var v82 = 0u;
							var v83 = 0u;
							var v84 = 0u;
							var v85 = v36;
							var v86 = v35;
							var v87 = v34;
							var v88 = v47;
							var v89 = v46;
							var v90 = v45;
							var v91 = v44;
							var v92 = v43;
							var v93 = v42;
							var v94 = v41;
							var v95 = bool();
							var v96 = bool();
							var v97 = u32();
							var v98 = u32();
							loop {
								let v99 = v78;
								let v100 = v79;
								let v101 = v80;
								let v102 = v81;
								let v103 = v82;
								let v104 = v83;
								let v105 = v84;
								let v106 = v85;
								let v107 = v86;
								let v108 = v87;
								let v109 = v88;
								let v110 = v89;
								let v111 = v90;
								let v112 = v91;
								let v113 = v92;
								let v114 = v93;
								let v115 = v94;
								let v116 = (v105 / 6u);
								var v117 = v104;
								var v118 = v103;
								var v119 = v102;
								var v120 = v101;
								var v121 = v100;
								var v122 = v99;
								if ((v116 * 4294967290u) == (0u - v105)) {
									let v123 = v76 + (v116 * v69);
									let v124 = neighbors_[v123 * 4u];
									let v125 = neighbors_[v123 * 4u + 1u];
									let v126 = neighbors_[v123 * 4u + 2u];
									let v127 = neighbors_[v123 * 4u + 3u];
									var v128 = 0u;
									if v70 {
										let v129 = v77 + ((v116 + v71) * v69);
										let v130 = neighbors_[v129];
										v128 = v130;
									}
									let v131 = (v124 & 2097151u);
									let v132 = (rotate_in(v125, v124, 11u) & 2097151u);
									let v133 = (v125 >> 10u);
									let v134 = (v126 & 2097151u);
									let v135 = (rotate_in(v127, v126, 11u) & 2097151u);
									let v136 = (v127 >> 10u);
									var v137 = v136;
									var v138 = v135;
									var v139 = v134;
									var v140 = v133;
									var v141 = v132;
									var v142 = v131;
									if (v128 != 0u) {
										v137 = (((v128 << 1u) & 31457280u) | v136);
										v138 = (((v128 << 5u) & 31457280u) | v135);
										v139 = (((v128 << 9u) & 31457280u) | v134);
										v140 = (((v128 << 13u) & 31457280u) | v133);
										v141 = (((v128 << 17u) & 31457280u) | v132);
										v142 = (((v128 << 21u) & 31457280u) | v131);
									}
									v117 = v137;
									v118 = v138;
									v119 = v139;
									v120 = v140;
									v121 = v141;
									v122 = v142;
								}
								let v143 = v24 * 2u + v122;
								let v144 = nearby_[v143];
								let v145 = (vec2u(v144.x, v144.y).x & 15u);
								let v146 = v12 + v122;
								let v147 = u32(atomicLoad(&motion_[v146 * 4u + 3u]));
								var v148 = v108;
								var v149 = v107;
								var v150 = v106;
								if ((v147 & 1073741824u) != 0u) {
									let v151 = v72 * 2u + v122;
									let v152 = density_state_[v151];
									let v153 = (bitcast<f32>(v152.y) < (-0.0025f));
									v148 = true;
									v149 = ((v107 | u32(v153)) & 255u);
									v150 = ((v106 | u32((v153 & (v145 != 0u)))) & 255u);
								}
								var v154 = v109;
								var v155 = v110;
								var v156 = v111;
								var v157 = v112;
								var v158 = v113;
								var v159 = v114;
								var v160 = v115;
								if (!select(v109, true, (v145 == 0u))) {
									let v161 = v73 + v122;
									let v162 = point_[v161];
									let v163 = bitcast<f32>(v162.x);
									let v164 = bitcast<f32>(v162.y);
									let v165 = bitcast<f32>(v162.z);
									let v166 = v74 + v122 * 2u;
									let v167 = contacts_[v166];
									let v168 = bitcast<f32>(v167.x);
									let v169 = bitcast<f32>(v167.y);
									let v170 = bitcast<f32>(v167.z);
									var v171 = v115;
									var v172 = v114;
									var v173 = v113;
									var v174 = v112;
									var v175 = v111;
									var v176 = v110;
									if (((v110 * v110) + ((v111 * v111) + (v112 * v112))) == 0f) {
										v171 = v165;
										v172 = v164;
										v173 = v163;
										v174 = v168;
										v175 = v169;
										v176 = v170;
									}
									var v177 = false;
									if ((((v168 * v174) + (v169 * v175)) + (v170 * v176)) < 0.97f) {
										let v178 = (v165 - v171);
										let v179 = (v164 - v172);
										let v180 = (v163 - v173);
										v177 = ((v75 * (((v180 * (v174 - v168)) + (v179 * (v175 - v169))) + (v178 * (v176 - v170)))) > ((v178 * v178) + ((v179 * v179) + (v180 * v180))));
									}
									v154 = v177;
									v155 = v176;
									v156 = v175;
									v157 = v174;
									v158 = v173;
									v159 = v172;
									v160 = v171;
								}
								let v181 = (v105 + 1u);
								if (v181 == v19) {
									v95 = v154;
									v96 = v148;
									v97 = v149;
									v98 = v150;
									break;
								}
								else {
									v78 = v121;
									v79 = v120;
									v80 = v119;
									v81 = v118;
									v82 = v117;
									v83 = v6;
									v84 = v181;
									v85 = v150;
									v86 = v149;
									v87 = v148;
									v88 = v154;
									v89 = v155;
									v90 = v156;
									v91 = v157;
									v92 = v158;
									v93 = v159;
									v94 = v160;
									continue;
								}
							}
							v64 = ((v98 & 1u) != 0u);
							v65 = ((v97 & 1u) != 0u);
							v66 = v96;
							v67 = v95;
						}
						v28 = v64;
						v29 = v65;
						v30 = v66;
						v31 = select(v65, true, v67);
					}
					v20 = v31;
					v21 = v30;
					v22 = v29;
					v23 = v28;
				}
				var v182 = true;
				if select(v21, true, v20) {
					let v183 = ((v14 & 1073741824u) != 0u);
					let v184 = signature_[10u].x;
					let v185 = v184 + ((v14 >> 24u) & 15u) * 6u;
					var v186 = true;
					if (materials_[v185 + 4u].x == 0u) {
						let v187 = signature_[18u].z;
						let v188 = (signature_[18u].w != 0u);
						var v189 = 0u;
						var v190 = 0u;
						var v191 = 0u;
						if v188 {
							let v192 = signature_[19u].x;
							let v193 = v192 + v6 * 2u;
							let v194 = v187 * 2u + v6;
							let v195 = nearby_[v194];
							v189 = (vec2u(v195.x, v195.y).x & 15u);
							v190 = signature_[16u].z;
							v191 = v193;
						}
						var v196 = true;
						if (v189 != 0u) {
							let v197 = signature_[13u].x;
							let v198 = bitcast<f32>(signature_[0u].z);
							let v199 = signature_[14u].x;
							var v200 = 0u;
							var v201 = false;
							var v202 = bool();
							loop {
								let v203 = v200;
								let v204 = v201;
								let v205 = v191 + (v203 * v190) * 2u;
								let v206 = contacts_[v205 + 1u];
								let v207 = v197 + (v206.w & 4095u) * 27u;
								let v208 = colliders_[v207 + 24u];
								var v209 = v204;
								if (v208.w != 4294967295u) {
									let v210 = colliders_[v207 + 24u];
									let v211 = (bitcast<f32>(v210.z) / v198);
									let v212 = v199 * 2u + v208.w * 77u;
									let v213 = bodies_[v212 + 66u];
									v209 = (v204 | ((v211 * (v211 * bitcast<f32>(v213.x))) > 1f));
								}
								let v214 = (v203 + 1u);
								if (v214 == v189) {
									v202 = (!v209);
									break;
								}
								else {
									v200 = v214;
									v201 = v209;
									continue;
								}
							}
							v196 = v202;
						}
						var v215 = true;
						if v196 {
							var v216 = false;
							if (!select((v183 & v23), true, (v19 > 35u))) {
								let v217 = select(v22, true, v183);
								let v218 = bitcast<f32>(signature_[0u].z);
								let v219 = (v218 * 2f);
								let v220 = (1f / (v219 * v219));
								let v221 = signature_[17u].z;
								let v222 = v221 + v6;
								let v223 = point_[v222];
								let v224 = bitcast<f32>(v223.x);
								let v225 = bitcast<f32>(v223.y);
								let v226 = bitcast<f32>(v223.z);
								let v227 = signature_[15u].x;
								let v228 = v227 + v6;
								let v229 = neighbors_[v228 * 4u];
								let v230 = neighbors_[v228 * 4u + 1u];
								let v231 = neighbors_[v228 * 4u + 2u];
								let v232 = neighbors_[v228 * 4u + 3u];
								let v233 = signature_[16u].z;
								let v234 = (v233 > 2097152u);
								var v235 = 0u;
								if v234 {
									let v236 = v227 + u32(i32(((v233 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
									let v237 = v236 * 4u + v6;
									let v238 = neighbors_[v237];
									v235 = v238;
								}
								let v239 = (v19 != 0u);
								var v240 = 0f;
								var v241 = 0f;
								var v242 = 0f;
								if v239 {
									let v243 = (((signature_[16u].x + 5u) / 6u) << 2u);
									let v244 = (v220 / 4.84f);
									let v245 = (((((((v19 & 255u) + 255u) & 255u) / 6u) & 255u) + 1u) & 255u);
									let v246 = v227 * 4u + v6;
									var v247 = v232;
									var v248 = v231;
									var v249 = v230;
									var v250 = v229;
									var v251 = 0u;
									var v252 = 1u;
									var v253 = v235;
									var v254 = 0f;
									var v255 = 0f;
									var v256 = 0f;
									var v257 = f32();
									var v258 = f32();
									var v259 = f32();
									loop {
										let v260 = v247;
										let v261 = v248;
										let v262 = v249;
										let v263 = v250;
										let v264 = v251;
										let v265 = v252;
										let v266 = v253;
										let v267 = v254;
										let v268 = v255;
										let v269 = v256;
										let v270 = (v263 & 2097151u);
										let v271 = (rotate_in(v262, v263, 11u) & 2097151u);
										let v272 = (v262 >> 10u);
										let v273 = (v261 & 2097151u);
										let v274 = (rotate_in(v260, v261, 11u) & 2097151u);
										let v275 = (v260 >> 10u);
										var v276 = v275;
										var v277 = v274;
										var v278 = v273;
										var v279 = v272;
										var v280 = v271;
										var v281 = v270;
										if (v266 != 0u) {
											v276 = (((v266 << 1u) & 31457280u) | v275);
											v277 = (((v266 << 5u) & 31457280u) | v274);
											v278 = (((v266 << 9u) & 31457280u) | v273);
											v279 = (((v266 << 13u) & 31457280u) | v272);
											v280 = (((v266 << 17u) & 31457280u) | v271);
											v281 = (((v266 << 21u) & 31457280u) | v270);
										}
										let v282 = (v264 + 6u);
										var v283 = v260;
										var v284 = v261;
										var v285 = v262;
										var v286 = v263;
										var v287 = v266;
										if (v282 < v19) {
											let v288 = v228 + (v265 * v233);
											let v289 = neighbors_[v288 * 4u];
											let v290 = neighbors_[v288 * 4u + 1u];
											let v291 = neighbors_[v288 * 4u + 2u];
											let v292 = neighbors_[v288 * 4u + 3u];
											var v293 = 0u;
											if v234 {
												let v294 = v246 + ((v265 + v243) * v233);
												let v295 = neighbors_[v294];
												v293 = v295;
											}
											v283 = v292;
											v284 = v291;
											v285 = v290;
											v286 = v289;
											v287 = v293;
										}
										let v296 = v221 + v281;
										let v297 = point_[v296];
										let v298 = (bitcast<f32>(v297.x) - v224);
										let v299 = (bitcast<f32>(v297.y) - v225);
										let v300 = (bitcast<f32>(v297.z) - v226);
										let v301 = max((1f - (v244 * (((v298 * v298) + (v299 * v299)) + (v300 * v300)))), 0f);
										let v302 = v221 + v280;
										let v303 = point_[v302];
										let v304 = (bitcast<f32>(v303.x) - v224);
										let v305 = (bitcast<f32>(v303.y) - v225);
										let v306 = (bitcast<f32>(v303.z) - v226);
										let v307 = max((1f - (v244 * (((v304 * v304) + (v305 * v305)) + (v306 * v306)))), 0f);
										let v308 = v221 + v279;
										let v309 = point_[v308];
										let v310 = (bitcast<f32>(v309.x) - v224);
										let v311 = (bitcast<f32>(v309.y) - v225);
										let v312 = (bitcast<f32>(v309.z) - v226);
										let v313 = max((1f - (v244 * (((v310 * v310) + (v311 * v311)) + (v312 * v312)))), 0f);
										let v314 = v221 + v278;
										let v315 = point_[v314];
										let v316 = (bitcast<f32>(v315.x) - v224);
										let v317 = (bitcast<f32>(v315.y) - v225);
										let v318 = (bitcast<f32>(v315.z) - v226);
										let v319 = max((1f - (v244 * (((v316 * v316) + (v317 * v317)) + (v318 * v318)))), 0f);
										let v320 = v221 + v277;
										let v321 = point_[v320];
										let v322 = (bitcast<f32>(v321.x) - v224);
										let v323 = (bitcast<f32>(v321.y) - v225);
										let v324 = (bitcast<f32>(v321.z) - v226);
										let v325 = max((1f - (v244 * (((v322 * v322) + (v323 * v323)) + (v324 * v324)))), 0f);
										let v326 = v221 + v276;
										let v327 = point_[v326];
										let v328 = (bitcast<f32>(v327.x) - v224);
										let v329 = (bitcast<f32>(v327.y) - v225);
										let v330 = (bitcast<f32>(v327.z) - v226);
										let v331 = max((1f - (v244 * (((v328 * v328) + (v329 * v329)) + (v330 * v330)))), 0f);
										let v332 = ((((((v267 + (v298 * v301)) + (v304 * v307)) + (v310 * v313)) + (v316 * v319)) + (v322 * v325)) + (v328 * v331));
										let v333 = ((((((v268 + (v299 * v301)) + (v305 * v307)) + (v311 * v313)) + (v317 * v319)) + (v323 * v325)) + (v329 * v331));
										let v334 = ((((((v269 + (v300 * v301)) + (v306 * v307)) + (v312 * v313)) + (v318 * v319)) + (v324 * v325)) + (v330 * v331));
										if (v265 == v245) {
											v257 = v332;
											v258 = v333;
											v259 = v334;
											break;
										}
										else {
											v247 = v283;
											v248 = v284;
											v249 = v285;
											v250 = v286;
											v251 = v282;
											v252 = (v265 + 1u);
											v253 = v287;
											v254 = v332;
											v255 = v333;
											v256 = v334;
											continue;
										}
									}
									v240 = v257;
									v241 = v258;
									v242 = v259;
								}
								let v335 = (v218 * 3.2f);
								var v336 = 0u;
								if (signature_[8u].z != 0u) {
									let v337 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
									let v338 = bitcast<f32>(signature_[6u].z);
									let v339 = bitcast<f32>(signature_[6u].w);
									let v340 = bitcast<f32>(signature_[7u].x);
									let v341 = (((v338 * v338) + (v339 * v339)) + (v340 * v340));
									var v342 = f32();
									var v343 = f32();
									var v344 = f32();
									var v345 = f32();
									var v346 = f32();
									var v347 = f32();
									var v348 = f32();
									var v349 = f32();
									var v350 = f32();
									var v351 = true;
									if (!((abs(v337) * v341) < 1e-20f)) {
										let v352 = sqrt(v341);
										let v353 = (v352 * (-v337));
										let v354 = (1f / v352);
										let v355 = (v338 * v354);
										let v356 = (v339 * v354);
										let v357 = (v340 * v354);
										let v358 = (abs(v353) < 0.03f);
										var v359 = f32();
										var v360 = true;
										if (!v358) {
											v359 = sin(v353);
											v360 = false;
										}
										var v361 = v359;
										if v360 {
											v361 = (v353 * (1f - ((v353 * v353) / 6f)));
										}
										let v362 = select((1f - cos(v353)), (v353 * (v361 * 0.5f)), v358);
										let v363 = bitcast<f32>(signature_[2u].w);
										let v364 = bitcast<f32>(signature_[3u].x);
										let v365 = bitcast<f32>(signature_[3u].y);
										let v366 = ((v356 * v365) - (v357 * v364));
										let v367 = ((v357 * v363) - (v355 * v365));
										let v368 = ((v355 * v364) - (v356 * v363));
										let v369 = bitcast<f32>(signature_[3u].z);
										let v370 = bitcast<f32>(signature_[3u].w);
										let v371 = bitcast<f32>(signature_[4u].x);
										let v372 = ((v356 * v371) - (v357 * v370));
										let v373 = ((v357 * v369) - (v355 * v371));
										let v374 = ((v355 * v370) - (v356 * v369));
										let v375 = bitcast<f32>(signature_[4u].y);
										let v376 = bitcast<f32>(signature_[4u].z);
										let v377 = bitcast<f32>(signature_[4u].w);
										let v378 = ((v356 * v377) - (v357 * v376));
										let v379 = ((v357 * v375) - (v355 * v377));
										let v380 = ((v355 * v376) - (v356 * v375));
										v342 = ((v377 + (v361 * v380)) + (v362 * ((v355 * v379) - (v356 * v378))));
										v343 = ((v376 + (v361 * v379)) + (v362 * ((v357 * v378) - (v355 * v380))));
										v344 = ((v375 + (v361 * v378)) + (v362 * ((v356 * v380) - (v357 * v379))));
										v345 = ((v371 + (v361 * v374)) + (v362 * ((v355 * v373) - (v356 * v372))));
										v346 = ((v370 + (v361 * v373)) + (v362 * ((v357 * v372) - (v355 * v374))));
										v347 = ((v369 + (v361 * v372)) + (v362 * ((v356 * v374) - (v357 * v373))));
										v348 = ((v363 + (v361 * v366)) + (v362 * ((v356 * v368) - (v357 * v367))));
										v349 = ((v364 + (v361 * v367)) + (v362 * ((v357 * v366) - (v355 * v368))));
										v350 = ((v365 + (v361 * v368)) + (v362 * ((v355 * v367) - (v356 * v366))));
										v351 = false;
									}
									var v381 = v350;
									var v382 = v349;
									var v383 = v348;
									var v384 = v347;
									var v385 = v346;
									var v386 = v345;
									var v387 = v344;
									var v388 = v343;
									var v389 = v342;
									if v351 {
										v381 = bitcast<f32>(signature_[3u].y);
										v382 = bitcast<f32>(signature_[3u].x);
										v383 = bitcast<f32>(signature_[2u].w);
										v384 = bitcast<f32>(signature_[3u].z);
										v385 = bitcast<f32>(signature_[3u].w);
										v386 = bitcast<f32>(signature_[4u].x);
										v387 = bitcast<f32>(signature_[4u].y);
										v388 = bitcast<f32>(signature_[4u].z);
										v389 = bitcast<f32>(signature_[4u].w);
									}
									let v390 = (v224 - (bitcast<f32>(signature_[5u].x) - (v337 * bitcast<f32>(signature_[5u].w))));
									let v391 = (v225 - (bitcast<f32>(signature_[5u].y) - (v337 * bitcast<f32>(signature_[6u].x))));
									let v392 = (v226 - (bitcast<f32>(signature_[5u].z) - (v337 * bitcast<f32>(signature_[6u].y))));
									let v393 = (((v383 * v390) + (v382 * v391)) + (v381 * v392));
									let v394 = (((v384 * v390) + (v385 * v391)) + (v386 * v392));
									let v395 = (((v387 * v390) + (v388 * v391)) + (v389 * v392));
									let v396 = (bitcast<f32>(signature_[7u].y) - v335);
									let v397 = (bitcast<f32>(signature_[7u].z) - v335);
									let v398 = (bitcast<f32>(signature_[7u].w) - v335);
									var v399 = 0u;
									if (max(max((abs(v393) - v396), (abs(v394) - v397)), (abs(v395) - v398)) > 0f) {
										let v400 = ((((select(0u, 2u, (v394 > v397)) | u32((v394 < (-v397)))) << 2u) | (select(0u, 2u, (v393 > v396)) | u32((v393 < (-v396))))) | ((select(0u, 2u, (v395 > v398)) | u32((v395 < (-v398)))) << 4u));
										v399 = v400;
									}
									v336 = v399;
								}
								var v401 = 0u;
								var v402 = 0u;
								var v403 = 0u;
								if v188 {
									let v404 = signature_[19u].x;
									let v405 = v404 + v6 * 2u;
									let v406 = v187 * 2u + v6;
									let v407 = nearby_[v406];
									v401 = (vec2u(v407.x, v407.y).x & 15u);
									v402 = v233;
									v403 = v405;
								}
								var v408 = 0u;
								if (v336 != 0u) {
									let v409 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
									let v410 = bitcast<f32>(signature_[6u].z);
									let v411 = bitcast<f32>(signature_[6u].w);
									let v412 = bitcast<f32>(signature_[7u].x);
									let v413 = (((v410 * v410) + (v411 * v411)) + (v412 * v412));
									var v414 = f32();
									var v415 = f32();
									var v416 = f32();
									var v417 = f32();
									var v418 = f32();
									var v419 = f32();
									var v420 = f32();
									var v421 = f32();
									var v422 = f32();
									var v423 = true;
									if (!((abs(v409) * v413) < 1e-20f)) {
										let v424 = sqrt(v413);
										let v425 = (v424 * (-v409));
										let v426 = (1f / v424);
										let v427 = (v410 * v426);
										let v428 = (v411 * v426);
										let v429 = (v412 * v426);
										let v430 = (abs(v425) < 0.03f);
										var v431 = f32();
										var v432 = true;
										if (!v430) {
											v431 = sin(v425);
											v432 = false;
										}
										var v433 = v431;
										if v432 {
											v433 = (v425 * (1f - ((v425 * v425) / 6f)));
										}
										let v434 = select((1f - cos(v425)), (v425 * (v433 * 0.5f)), v430);
										let v435 = bitcast<f32>(signature_[2u].w);
										let v436 = bitcast<f32>(signature_[3u].x);
										let v437 = bitcast<f32>(signature_[3u].y);
										let v438 = ((v428 * v437) - (v429 * v436));
										let v439 = ((v429 * v435) - (v427 * v437));
										let v440 = ((v427 * v436) - (v428 * v435));
										let v441 = bitcast<f32>(signature_[3u].z);
										let v442 = bitcast<f32>(signature_[3u].w);
										let v443 = bitcast<f32>(signature_[4u].x);
										let v444 = ((v428 * v443) - (v429 * v442));
										let v445 = ((v429 * v441) - (v427 * v443));
										let v446 = ((v427 * v442) - (v428 * v441));
										let v447 = bitcast<f32>(signature_[4u].y);
										let v448 = bitcast<f32>(signature_[4u].z);
										let v449 = bitcast<f32>(signature_[4u].w);
										let v450 = ((v428 * v449) - (v429 * v448));
										let v451 = ((v429 * v447) - (v427 * v449));
										let v452 = ((v427 * v448) - (v428 * v447));
										v414 = ((v449 + (v433 * v452)) + (v434 * ((v427 * v451) - (v428 * v450))));
										v415 = ((v448 + (v433 * v451)) + (v434 * ((v429 * v450) - (v427 * v452))));
										v416 = ((v447 + (v433 * v450)) + (v434 * ((v428 * v452) - (v429 * v451))));
										v417 = ((v443 + (v433 * v446)) + (v434 * ((v427 * v445) - (v428 * v444))));
										v418 = ((v442 + (v433 * v445)) + (v434 * ((v429 * v444) - (v427 * v446))));
										v419 = ((v441 + (v433 * v444)) + (v434 * ((v428 * v446) - (v429 * v445))));
										v420 = ((v435 + (v433 * v438)) + (v434 * ((v428 * v440) - (v429 * v439))));
										v421 = ((v436 + (v433 * v439)) + (v434 * ((v429 * v438) - (v427 * v440))));
										v422 = ((v437 + (v433 * v440)) + (v434 * ((v427 * v439) - (v428 * v438))));
										v423 = false;
									}
									var v453 = v422;
									var v454 = v421;
									var v455 = v420;
									var v456 = v419;
									var v457 = v418;
									var v458 = v417;
									var v459 = v416;
									var v460 = v415;
									var v461 = v414;
									if v423 {
										v453 = bitcast<f32>(signature_[3u].y);
										v454 = bitcast<f32>(signature_[3u].x);
										v455 = bitcast<f32>(signature_[2u].w);
										v456 = bitcast<f32>(signature_[3u].z);
										v457 = bitcast<f32>(signature_[3u].w);
										v458 = bitcast<f32>(signature_[4u].x);
										v459 = bitcast<f32>(signature_[4u].y);
										v460 = bitcast<f32>(signature_[4u].z);
										v461 = bitcast<f32>(signature_[4u].w);
									}
									let v462 = (v224 - (bitcast<f32>(signature_[5u].x) - (v409 * bitcast<f32>(signature_[5u].w))));
									let v463 = (v225 - (bitcast<f32>(signature_[5u].y) - (v409 * bitcast<f32>(signature_[6u].x))));
									let v464 = (v226 - (bitcast<f32>(signature_[5u].z) - (v409 * bitcast<f32>(signature_[6u].y))));
									let v465 = (((v455 * v462) + (v454 * v463)) + (v453 * v464));
									let v466 = (((v456 * v462) + (v457 * v463)) + (v458 * v464));
									let v467 = (((v459 * v462) + (v460 * v463)) + (v461 * v464));
									let v468 = bitcast<f32>(signature_[7u].y);
									let v469 = bitcast<f32>(signature_[7u].z);
									let v470 = bitcast<f32>(signature_[7u].w);
									var v471 = v336;
									var v472 = 0u;
									var v473 = u32();
									loop {
										let v474 = v471;
										let v475 = v472;
										let v476 = countTrailingZeros(v474);
										let v477 = select(0f, 1f, (v476 < 2u));
										let v478 = select(0f, 1f, ((v476 & 30u) == 2u));
										let v479 = select(0f, 1f, (v476 > 3u));
										let v480 = ((v476 & 1u) == 0u);
										let v481 = select((-v479), v479, v480);
										let v482 = select((-v478), v478, v480);
										let v483 = select((-v477), v477, v480);
										let v484 = (((v470 * v479) + ((v468 * v477) + (v469 * v478))) + ((v467 * v481) + ((v465 * v483) + (v466 * v482))));
										let v485 = ((v459 * v481) + ((v455 * v483) + (v456 * v482)));
										let v486 = ((v460 * v481) + ((v454 * v483) + (v457 * v482)));
										let v487 = ((v461 * v481) + ((v453 * v483) + (v458 * v482)));
										var v488 = 0u;
										if (v475 != 0u) {
											var v489 = v475;
											var v490 = u32();
											loop {
												let v491 = v489;
												let v492 = (v491 + 4294967295u);
												let v493 = v492 * 2u;
												let v494 = stack[v493 * 4u + 4u];
												var v495 = v491;
												var v496 = true;
												if (bitcast<f32>(v494) > v484) {
													if (v491 < 5u) {
														let v497 = v491 * 2u;
														let v498 = stack[v493 * 4u + 1u];
														let v499 = stack[v493 * 4u + 2u];
														let v500 = stack[v493 * 4u + 3u];
														let v501 = stack[v493 * 4u + 4u];
														let v502 = stack[v493 * 4u + 5u];
														let v503 = stack[v493 * 4u + 6u];
														let v504 = stack[v493 * 4u + 7u];
														let v505 = stack[v493 * 4u + 8u];
														stack[v497 * 4u + 1u] = v498;
														stack[v497 * 4u + 2u] = v499;
														stack[v497 * 4u + 3u] = v500;
														stack[v497 * 4u + 4u] = v501;
														stack[v497 * 4u + 5u] = v502;
														stack[v497 * 4u + 6u] = v503;
														stack[v497 * 4u + 7u] = v504;
														stack[v497 * 4u + 8u] = v505;
													}
													v495 = 0u;
													v496 = (v492 == 0u);
												}
												if v496 {
													v490 = v495;
													break;
												}
												else {
													v489 = v492;
													continue;
												}
											}
											v488 = v490;
										}
										if (v488 < 5u) {
											let v506 = v488 * 2u;
											stack[v506 * 4u + 1u] = bitcast<u32>(v485);
											stack[v506 * 4u + 2u] = bitcast<u32>(v486);
											stack[v506 * 4u + 3u] = bitcast<u32>(v487);
											stack[v506 * 4u + 4u] = bitcast<u32>(v484);
											stack[v506 * 4u + 5u] = 1065353216u;
											stack[v506 * 4u + 6u] = 4294967295u;
											stack[v506 * 4u + 7u] = 0u;
											stack[v506 * 4u + 8u] = 2137108966u;
										}
										let v507 = (min(v475, 4u) + 1u);
										let v508 = ((v474 + 4294967295u) & v474);
										if (v508 == 0u) {
											v473 = v507;
											break;
										}
										else {
											v471 = v508;
											v472 = v507;
											continue;
										}
									}
									v408 = v473;
								}
								var v509 = v408;
								if (v401 != 0u) {
									let v510 = (v401 != 1u);
									let v511 = signature_[13u].x;
									var v512 = 0u;
									var v513 = v408;
									var v514 = u32();
									loop {
										let v515 = v512;
										let v516 = v513;
										let v517 = v403 + (v515 * v402) * 2u;
										let v518 = contacts_[v517];
										let v519 = bitcast<f32>(v518.x);
										let v520 = bitcast<f32>(v518.y);
										let v521 = bitcast<f32>(v518.z);
										let v522 = bitcast<f32>(v518.w);
										let v523 = contacts_[v517 + 1u];
										let v524 = bitcast<f32>(v523.x);
										let v525 = bitcast<f32>(v523.y);
										let v526 = bitcast<f32>(v523.z);
										let v527 = (v523.w & 4095u);
										var v528 = 0f;
										if v510 {
											let v529 = v511 + v527 * 27u;
											let v530 = colliders_[v529 + 26u];
											v528 = ((bitcast<f32>(v530.y) + bitcast<f32>(v530.z)) + bitcast<f32>(v530.w));
										}
										let v531 = (v523.w >> 12u);
										let v532 = (((v524 * v524) + (v525 * v525)) + (v526 * v526));
										let v533 = (v532 > 0f);
										let v534 = (((v519 * v524) + (v520 * v525)) + (v521 * v526));
										let v535 = ((v534 < 0f) & ((v534 * v534) > (v532 * 0.85f)));
										let v536 = select(3e+38f, v528, (v528 > 0f));
										var v537 = 0u;
										if (v516 != 0u) {
											var v538 = v516;
											var v539 = u32();
											loop {
												let v540 = v538;
												let v541 = (v540 + 4294967295u);
												let v542 = v541 * 2u;
												let v543 = stack[v542 * 4u + 4u];
												var v544 = v540;
												var v545 = true;
												if (bitcast<f32>(v543) > v522) {
													if (v540 < 5u) {
														let v546 = v540 * 2u;
														let v547 = stack[v542 * 4u + 1u];
														let v548 = stack[v542 * 4u + 2u];
														let v549 = stack[v542 * 4u + 3u];
														let v550 = stack[v542 * 4u + 4u];
														let v551 = stack[v542 * 4u + 5u];
														let v552 = stack[v542 * 4u + 6u];
														let v553 = stack[v542 * 4u + 7u];
														let v554 = stack[v542 * 4u + 8u];
														stack[v546 * 4u + 1u] = v547;
														stack[v546 * 4u + 2u] = v548;
														stack[v546 * 4u + 3u] = v549;
														stack[v546 * 4u + 4u] = v550;
														stack[v546 * 4u + 5u] = v551;
														stack[v546 * 4u + 6u] = v552;
														stack[v546 * 4u + 7u] = v553;
														stack[v546 * 4u + 8u] = v554;
													}
													v544 = 0u;
													v545 = (v541 == 0u);
												}
												if v545 {
													v539 = v544;
													break;
												}
												else {
													v538 = v541;
													continue;
												}
											}
											v537 = v539;
										}
										if (v537 < 5u) {
											let v555 = v537 * 2u;
											stack[v555 * 4u + 1u] = bitcast<u32>(v519);
											stack[v555 * 4u + 2u] = bitcast<u32>(v520);
											stack[v555 * 4u + 3u] = bitcast<u32>(v521);
											stack[v555 * 4u + 4u] = bitcast<u32>(v522);
											stack[v555 * 4u + 5u] = 1065353216u;
											stack[v555 * 4u + 6u] = v527;
											stack[v555 * 4u + 7u] = ((select(0u, 1048576u, v533) | v531) | select(0u, 2097152u, v535));
											stack[v555 * 4u + 8u] = bitcast<u32>(v536);
										}
										let v556 = (min(v516, 4u) + 1u);
										let v557 = (v515 + 1u);
										if (v557 == v401) {
											v514 = v556;
											break;
										}
										else {
											v512 = v557;
											v513 = v556;
											continue;
										}
									}
									v509 = v514;
								}
								let v558 = (v509 > 1u);
								if ((v401 != 0u) & v558) {
									var v559 = 0u;
									loop {
										let v560 = v559;
										let v561 = v560 * 2u;
										let v562 = stack[v561 * 4u + 4u];
										stack[v560 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v562));
										let v563 = stack[v561 * 4u + 1u];
										let v564 = stack[v561 * 4u + 2u];
										let v565 = stack[v561 * 4u + 3u];
										stack[v560 * 4u + 42u] = v563;
										stack[v560 * 4u + 43u] = v564;
										stack[v560 * 4u + 44u] = v565;
										let v566 = (v560 + 1u);
										if (v566 == v509) {
											break;
										}
										else {
											v559 = v566;
											continue;
										}
									}
									let v567 = stack[41u];
									let v568 = bitcast<f32>(v567);
									var v569 = 0u;
									loop {
										let v570 = v569;
										let v571 = stack[v570 * 4u + 41u];
										let v572 = stack[v570 * 4u + 42u];
										let v573 = bitcast<f32>(v572);
										let v574 = stack[v570 * 4u + 43u];
										let v575 = bitcast<f32>(v574);
										let v576 = stack[v570 * 4u + 44u];
										let v577 = bitcast<f32>(v576);
										var v578 = v577;
										var v579 = v575;
										var v580 = v573;
										var v581 = bitcast<f32>(v571);
										var v582 = 0u;
										var v583 = f32();
										var v584 = f32();
										var v585 = f32();
										var v586 = f32();
										loop {
											let v587 = v578;
											let v588 = v579;
											let v589 = v580;
											let v590 = v581;
											let v591 = v582;
											let v592 = stack[v591 * 4u + 42u];
											let v593 = bitcast<f32>(v592);
											let v594 = stack[v591 * 4u + 43u];
											let v595 = bitcast<f32>(v594);
											let v596 = stack[v591 * 4u + 44u];
											let v597 = bitcast<f32>(v596);
											let v598 = min(max((((((v573 * v593) + (v575 * v595)) + (v577 * v597)) + (-0.42f)) * 16.666666f), 0f), 1f);
											var v599 = v590;
											var v600 = v589;
											var v601 = v588;
											var v602 = v587;
											if (!((v591 == v570) | (v598 == 0f))) {
												let v603 = stack[v591 * 4u + 41u];
												let v604 = bitcast<f32>(v603);
												let v605 = (max((v568 * (1f - (((v589 * v593) + (v588 * v595)) + (v587 * v597)))), 0f) + 1e-09f);
												let v606 = min(max(((((v590 - v604) * 0.5f) / v605) + 0.5f), 0f), 1f);
												let v607 = (v598 * v606);
												let v608 = (v589 + ((v593 - v589) * v607));
												let v609 = (v588 + ((v595 - v588) * v607));
												let v610 = (v587 + ((v597 - v587) * v607));
												let v611 = inverseSqrt((((v610 * v610) + ((v608 * v608) + (v609 * v609))) + 1e-30f));
												v599 = (v590 + (v607 * ((v604 - v590) - (v605 * (1f - v606)))));
												v600 = (v611 * v608);
												v601 = (v611 * v609);
												v602 = (v611 * v610);
											}
											let v612 = (v591 + 1u);
											if (v612 == v509) {
												v583 = v599;
												v584 = v600;
												v585 = v601;
												v586 = v602;
												break;
											}
											else {
												v578 = v602;
												v579 = v601;
												v580 = v600;
												v581 = v599;
												v582 = v612;
												continue;
											}
										}
										let v613 = v570 * 2u;
										stack[v613 * 4u + 4u] = bitcast<u32>(v583);
										stack[v613 * 4u + 1u] = bitcast<u32>(v584);
										stack[v613 * 4u + 2u] = bitcast<u32>(v585);
										stack[v613 * 4u + 3u] = bitcast<u32>(v586);
										let v614 = (v570 + 1u);
										if (v614 == v509) {
											break;
										}
										else {
											v569 = v614;
											continue;
										}
									}
								}
								if v558 {
									var v615 = 1u;
									loop {
										let v616 = v615;
										let v617 = v616 * 2u;
										let v618 = stack[v617 * 4u + 5u];
										let v619 = stack[v617 * 4u + 1u];
										let v620 = bitcast<f32>(v619);
										let v621 = stack[v617 * 4u + 2u];
										let v622 = bitcast<f32>(v621);
										let v623 = stack[v617 * 4u + 3u];
										let v624 = bitcast<f32>(v623);
										var v625 = bitcast<f32>(v618);
										var v626 = 0u;
										var v627 = f32();
										loop {
											let v628 = v625;
											let v629 = v626;
											let v630 = v629 * 2u;
											let v631 = stack[v630 * 4u + 1u];
											let v632 = stack[v630 * 4u + 2u];
											let v633 = stack[v630 * 4u + 3u];
											let v634 = (v628 * (1f - min(max((((((v620 * bitcast<f32>(v631)) + (v622 * bitcast<f32>(v632))) + (v624 * bitcast<f32>(v633))) + (-0.42f)) * 16.666666f), 0f), 1f)));
											let v635 = (v629 + 1u);
											if (v635 == v616) {
												v627 = v634;
												break;
											}
											else {
												v625 = v634;
												v626 = v635;
												continue;
											}
										}
										stack[v617 * 4u + 5u] = bitcast<u32>(v627);
										let v636 = (v616 + 1u);
										if (v636 == v509) {
											break;
										}
										else {
											v615 = v636;
											continue;
										}
									}
								}
								let v637 = ((-1f) / v219);
								let v638 = (v637 * v240);
								let v639 = (v637 * v241);
								let v640 = (v637 * v242);
								let v641 = (v509 != 0u);
								var v642 = v640;
								var v643 = v639;
								var v644 = v638;
								if v641 {
									var v645 = 0u;
									var v646 = v640;
									var v647 = v639;
									var v648 = v638;
									var v649 = f32();
									var v650 = f32();
									var v651 = f32();
									loop {
										let v652 = v645;
										let v653 = v646;
										let v654 = v647;
										let v655 = v648;
										let v656 = v652 * 2u;
										let v657 = stack[v656 * 4u + 1u];
										let v658 = stack[v656 * 4u + 2u];
										let v659 = stack[v656 * 4u + 3u];
										let v660 = stack[v656 * 4u + 4u];
										let v661 = stack[v656 * 4u + 5u];
										let v662 = ((bitcast<f32>(v661) * 4.5f) * min(max(((2f - (bitcast<f32>(v660) / v219)) * 0.6666667f), 0f), 1f));
										let v663 = (v655 + (bitcast<f32>(v657) * v662));
										let v664 = (v654 + (bitcast<f32>(v658) * v662));
										let v665 = (v653 + (bitcast<f32>(v659) * v662));
										let v666 = (v652 + 1u);
										if (v666 == v509) {
											v649 = v663;
											v650 = v664;
											v651 = v665;
											break;
										}
										else {
											v645 = v666;
											v646 = v665;
											v647 = v664;
											v648 = v663;
											continue;
										}
									}
									v642 = v651;
									v643 = v650;
									v644 = v649;
								}
								let v667 = inverseSqrt(((((v644 * v644) + (v643 * v643)) + (v642 * v642)) + 1e-30f));
								let v668 = (select(1.26f, 1.5225f, v217) * v219);
								let v669 = (v668 * (v644 * v667));
								let v670 = (v668 * (v643 * v667));
								let v671 = (v668 * (v642 * v667));
								var v672 = v671;
								var v673 = v670;
								var v674 = v669;
								if v641 {
									var v675 = 0u;
									var v676 = v671;
									var v677 = v670;
									var v678 = v669;
									var v679 = f32();
									var v680 = f32();
									var v681 = f32();
									loop {
										let v682 = v675;
										let v683 = v676;
										let v684 = v677;
										let v685 = v678;
										let v686 = v682 * 2u;
										let v687 = stack[v686 * 4u + 1u];
										let v688 = bitcast<f32>(v687);
										let v689 = stack[v686 * 4u + 2u];
										let v690 = bitcast<f32>(v689);
										let v691 = stack[v686 * 4u + 3u];
										let v692 = bitcast<f32>(v691);
										let v693 = stack[v686 * 4u + 4u];
										let v694 = max((v218 - (bitcast<f32>(v693) + (((v685 * v688) + (v684 * v690)) + (v683 * v692)))), 0f);
										let v695 = (v685 + (v688 * v694));
										let v696 = (v684 + (v690 * v694));
										let v697 = (v683 + (v692 * v694));
										let v698 = (v682 + 1u);
										if (v698 == v509) {
											v679 = v695;
											v680 = v696;
											v681 = v697;
											break;
										}
										else {
											v675 = v698;
											v676 = v697;
											v677 = v696;
											v678 = v695;
											continue;
										}
									}
									v672 = v681;
									v673 = v680;
									v674 = v679;
								}
								let v699 = select(1.44f, 2.1025002f, v217);
								let v700 = (v699 - (v220 * (((v674 * v674) + (v673 * v673)) + (v672 * v672))));
								var v701 = 0u;
								if v234 {
									let v702 = v227 + u32(i32(((v233 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
									let v703 = v702 * 4u + v6;
									let v704 = neighbors_[v703];
									v701 = v704;
								}
								var v705 = v700;
								if v239 {
									let v706 = (((signature_[16u].x + 5u) / 6u) << 2u);
									let v707 = (v224 + v674);
									let v708 = (v225 + v673);
									let v709 = (v226 + v672);
									let v710 = (((v19 + 4294967295u) / 6u) + 1u);
									let v711 = v227 * 4u + v6;
									var v712 = v232;
									var v713 = v231;
									var v714 = v230;
									var v715 = v229;
									var v716 = 0u;
									var v717 = 1u;
									var v718 = v701;
									var v719 = v700;
									var v720 = f32();
									loop {
										let v721 = v712;
										let v722 = v713;
										let v723 = v714;
										let v724 = v715;
										let v725 = v716;
										let v726 = v717;
										let v727 = v718;
										let v728 = v719;
										let v729 = (v724 & 2097151u);
										let v730 = (rotate_in(v723, v724, 11u) & 2097151u);
										let v731 = (v723 >> 10u);
										let v732 = (v722 & 2097151u);
										let v733 = (rotate_in(v721, v722, 11u) & 2097151u);
										let v734 = (v721 >> 10u);
										var v735 = v729;
										var v736 = v730;
										var v737 = v731;
										var v738 = v732;
										var v739 = v733;
										var v740 = v734;
										if (v727 != 0u) {
											v735 = (((v727 << 21u) & 31457280u) | v729);
											v736 = (((v727 << 17u) & 31457280u) | v730);
											v737 = (((v727 << 13u) & 31457280u) | v731);
											v738 = (((v727 << 9u) & 31457280u) | v732);
											v739 = (((v727 << 5u) & 31457280u) | v733);
											v740 = (((v727 << 1u) & 31457280u) | v734);
										}
										let v741 = (v725 + 6u);
										var v742 = v721;
										var v743 = v722;
										var v744 = v723;
										var v745 = v724;
										var v746 = v727;
										if (v741 < v19) {
											let v747 = v228 + (v726 * v233);
											let v748 = neighbors_[v747 * 4u];
											let v749 = neighbors_[v747 * 4u + 1u];
											let v750 = neighbors_[v747 * 4u + 2u];
											let v751 = neighbors_[v747 * 4u + 3u];
											var v752 = 0u;
											if v234 {
												let v753 = v711 + ((v726 + v706) * v233);
												let v754 = neighbors_[v753];
												v752 = v754;
											}
											v742 = v751;
											v743 = v750;
											v744 = v749;
											v745 = v748;
											v746 = v752;
										}
										let v755 = v221 + v735;
										let v756 = point_[v755];
										let v757 = (bitcast<f32>(v756.x) - v707);
										let v758 = (bitcast<f32>(v756.y) - v708);
										let v759 = (bitcast<f32>(v756.z) - v709);
										let v760 = v221 + v736;
										let v761 = point_[v760];
										let v762 = (bitcast<f32>(v761.x) - v707);
										let v763 = (bitcast<f32>(v761.y) - v708);
										let v764 = (bitcast<f32>(v761.z) - v709);
										let v765 = v221 + v737;
										let v766 = point_[v765];
										let v767 = (bitcast<f32>(v766.x) - v707);
										let v768 = (bitcast<f32>(v766.y) - v708);
										let v769 = (bitcast<f32>(v766.z) - v709);
										let v770 = max(max(max(v728, (v699 - (v220 * (((v757 * v757) + (v758 * v758)) + (v759 * v759))))), (v699 - (v220 * (((v762 * v762) + (v763 * v763)) + (v764 * v764))))), (v699 - (v220 * (((v767 * v767) + (v768 * v768)) + (v769 * v769)))));
										let v771 = v221 + v738;
										let v772 = point_[v771];
										let v773 = (bitcast<f32>(v772.x) - v707);
										let v774 = (bitcast<f32>(v772.y) - v708);
										let v775 = (bitcast<f32>(v772.z) - v709);
										let v776 = v221 + v739;
										let v777 = point_[v776];
										let v778 = (bitcast<f32>(v777.x) - v707);
										let v779 = (bitcast<f32>(v777.y) - v708);
										let v780 = (bitcast<f32>(v777.z) - v709);
										let v781 = v221 + v740;
										let v782 = point_[v781];
										let v783 = (bitcast<f32>(v782.x) - v707);
										let v784 = (bitcast<f32>(v782.y) - v708);
										let v785 = (bitcast<f32>(v782.z) - v709);
										let v786 = max(max(max(v770, (v699 - (v220 * (((v773 * v773) + (v774 * v774)) + (v775 * v775))))), (v699 - (v220 * (((v778 * v778) + (v779 * v779)) + (v780 * v780))))), (v699 - (v220 * (((v783 * v783) + (v784 * v784)) + (v785 * v785)))));
										if (v726 == v710) {
											v720 = v786;
											break;
										}
										else {
											v712 = v742;
											v713 = v743;
											v714 = v744;
											v715 = v745;
											v716 = v741;
											v717 = (v726 + 1u);
											v718 = v746;
											v719 = v786;
											continue;
										}
									}
									v705 = v720;
								}
								v216 = (v705 <= 0f);
							}
							v215 = v216;
						}
						v186 = v215;
					}
					var v787 = false;
					var v788 = true;
					if (!select((i32(v14) < i32(0u)), true, v186)) {
						var v789 = true;
						if v20 {
							let v790 = signature_[18u].z;
							var v791 = 0u;
							var v792 = 0u;
							var v793 = 0u;
							if (signature_[18u].w != 0u) {
								let v794 = signature_[19u].x;
								let v795 = v794 + v6 * 2u;
								let v796 = v790 * 2u + v6;
								let v797 = nearby_[v796];
								v791 = (vec2u(v797.x, v797.y).x & 15u);
								v792 = signature_[16u].z;
								v793 = v795;
							}
							var v798 = false;
							if (v791 != 0u) {
								let v799 = contacts_[v793];
								let v800 = bitcast<f32>(v799.x);
								let v801 = bitcast<f32>(v799.y);
								let v802 = bitcast<f32>(v799.z);
								let v803 = (bitcast<f32>(signature_[0u].z) * 5f);
								var v804 = 0u;
								var v805 = false;
								var v806 = bool();
								loop {
									let v807 = v804;
									let v808 = v805;
									let v809 = v793 + (v807 * v792) * 2u;
									let v810 = contacts_[v809];
									var v811 = v808;
									if ((((v800 * bitcast<f32>(v810.x)) + (v801 * bitcast<f32>(v810.y))) + (v802 * bitcast<f32>(v810.z))) < (-0.7f)) {
										let v812 = contacts_[v809];
										let v813 = contacts_[v793];
										v811 = (v808 | ((bitcast<f32>(v812.w) + bitcast<f32>(v813.w)) < v803));
									}
									let v814 = (v807 + 1u);
									if (v814 == v791) {
										v806 = v811;
										break;
									}
									else {
										v804 = v814;
										v805 = v811;
										continue;
									}
								}
								v798 = v806;
							}
							v789 = v798;
						}
						v787 = v789;
						v788 = false;
					}
					var v815 = v787;
					if v788 {
						let v816 = (v186 & (v19 > 9u));
						let v817 = signature_[18u].z;
						let v818 = (signature_[18u].w != 0u);
						var v819 = 0u;
						var v820 = 0u;
						var v821 = 0u;
						if v818 {
							let v822 = signature_[19u].x;
							let v823 = v822 + v6 * 2u;
							let v824 = v817 * 2u + v6;
							let v825 = nearby_[v824];
							v819 = (vec2u(v825.x, v825.y).x & 15u);
							v820 = signature_[16u].z;
							v821 = v823;
						}
						if ((v17 != 4294967295u) & (v18 != 0u)) {
							let v826 = select(1610612736u, 536870912u, v816);
							let v827 = (v819 != 0u);
							let v828 = signature_[15u].x;
							let v829 = signature_[16u].z;
							let v830 = (v829 > 2097152u);
							let v831 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v832 = signature_[17u].z;
							let v833 = v832 + v6;
							let v834 = signature_[19u].x;
							let v835 = v828 + v6;
							let v836 = v828 * 4u + v6;
							var v837 = 0u;
							var v838 = 0u;
							var v839 = 0u;
							var v840 = 0u;
							var v841 = 0u;
							var v842 = 0u;
							var v843 = 0u;
							loop {
								let v844 = v837;
								let v845 = v838;
								let v846 = v839;
								let v847 = v840;
								let v848 = v841;
								let v849 = v842;
								let v850 = v843;
								let v851 = (v850 / 6u);
								var v852 = v849;
								var v853 = v848;
								var v854 = v847;
								var v855 = v846;
								var v856 = v845;
								var v857 = v844;
								if ((v851 * 4294967290u) == (0u - v850)) {
									let v858 = v835 + (v851 * v829);
									let v859 = neighbors_[v858 * 4u];
									let v860 = neighbors_[v858 * 4u + 1u];
									let v861 = neighbors_[v858 * 4u + 2u];
									let v862 = neighbors_[v858 * 4u + 3u];
									var v863 = 0u;
									if v830 {
										let v864 = v836 + ((v851 + v831) * v829);
										let v865 = neighbors_[v864];
										v863 = v865;
									}
									let v866 = (v859 & 2097151u);
									let v867 = (rotate_in(v860, v859, 11u) & 2097151u);
									let v868 = (v860 >> 10u);
									let v869 = (v861 & 2097151u);
									let v870 = (rotate_in(v862, v861, 11u) & 2097151u);
									let v871 = (v862 >> 10u);
									var v872 = v866;
									var v873 = v867;
									var v874 = v868;
									var v875 = v869;
									var v876 = v870;
									var v877 = v871;
									if (v863 != 0u) {
										v872 = (((v863 << 21u) & 31457280u) | v866);
										v873 = (((v863 << 17u) & 31457280u) | v867);
										v874 = (((v863 << 13u) & 31457280u) | v868);
										v875 = (((v863 << 9u) & 31457280u) | v869);
										v876 = (((v863 << 5u) & 31457280u) | v870);
										v877 = (((v863 << 1u) & 31457280u) | v871);
									}
									v852 = v872;
									v853 = v873;
									v854 = v874;
									v855 = v875;
									v856 = v876;
									v857 = v877;
								}
								let v878 = v12 + v852;
								let v879 = u32(atomicLoad(&motion_[v878 * 4u + 3u]));
								if ((v879 & v826) == 0u) {
									let v880 = v832 + v852;
									let v881 = point_[v880];
									let v882 = point_[v833];
									let v883 = (bitcast<f32>(v881.x) - bitcast<f32>(v882.x));
									let v884 = (bitcast<f32>(v881.y) - bitcast<f32>(v882.y));
									let v885 = (bitcast<f32>(v881.z) - bitcast<f32>(v882.z));
									var v886 = true;
									if v827 {
										var v887 = 0u;
										var v888 = false;
										var v889 = bool();
										loop {
											let v890 = v887;
											let v891 = v888;
											let v892 = v821 + (v890 * v820) * 2u;
											let v893 = contacts_[v892];
											let v894 = bitcast<f32>(v893.w);
											var v895 = v891;
											if (v894 > 0f) {
												let v896 = contacts_[v892];
												v895 = (v891 | ((v894 + ((v885 * bitcast<f32>(v896.z)) + ((v884 * bitcast<f32>(v896.y)) + (v883 * bitcast<f32>(v896.x))))) < 0f));
											}
											let v897 = (v890 + 1u);
											if (v897 == v819) {
												v889 = (!v895);
												break;
											}
											else {
												v887 = v897;
												v888 = v895;
												continue;
											}
										}
										v886 = v889;
									}
									if v886 {
										var v898 = 0u;
										var v899 = 0u;
										var v900 = 0u;
										if v818 {
											let v901 = v817 * 2u + v852;
											let v902 = v834 + v852 * 2u;
											let v903 = nearby_[v901];
											v898 = (vec2u(v903.x, v903.y).x & 15u);
											v899 = v829;
											v900 = v902;
										}
										let v904 = (-v884);
										var v905 = true;
										if (v898 != 0u) {
											var v906 = 0u;
											var v907 = false;
											var v908 = bool();
											loop {
												let v909 = v906;
												let v910 = v907;
												let v911 = v900 + (v909 * v899) * 2u;
												let v912 = contacts_[v911];
												let v913 = bitcast<f32>(v912.w);
												var v914 = v910;
												if (v913 > 0f) {
													let v915 = contacts_[v911];
													v914 = (v910 | ((v913 + (((bitcast<f32>(v915.y) * v904) - (v883 * bitcast<f32>(v915.x))) - (v885 * bitcast<f32>(v915.z)))) < 0f));
												}
												let v916 = (v909 + 1u);
												if (v916 == v898) {
													v908 = (!v914);
													break;
												}
												else {
													v906 = v916;
													v907 = v914;
													continue;
												}
											}
											v905 = v908;
										}
										if v905 {
											atomicOr(&motion_[v878 * 4u + 3u], u32(536870912u));
										}
									}
								}
								let v917 = (v850 + 1u);
								if (v917 == v18) {
									break;
								}
								else {
									v837 = v6;
									v838 = v857;
									v839 = v856;
									v840 = v855;
									v841 = v854;
									v842 = v853;
									v843 = v917;
									continue;
								}
							}
						}
						v815 = true;
					}
					v182 = v815;
				}
				if v182 {
					atomicOr(&motion_[v13 * 4u + 3u], u32(536870912u));
				}
			}
		}
	}
}
