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
						let v33 = ((v14 & 1073741824u) != 0u);
						var v34 = 0u;
						var v35 = 0u;
						if v33 {
							let v36 = signature_[18u].x;
							let v37 = v36 * 2u + v6;
							let v38 = density_state_[v37];
							let v39 = (bitcast<f32>(v38.y) < (-0.0025f));
							v34 = u32(v39);
							v35 = u32((v39 & (v32.x != 0u)));
						}
						var v40 = 0f;
						var v41 = 0f;
						var v42 = 0f;
						var v43 = 0f;
						var v44 = 0f;
						var v45 = 0f;
						var v46 = false;
						if (v32.x != 0u) {
							let v47 = signature_[17u].z;
							let v48 = v47 + v6;
							let v49 = point_[v48];
							let v50 = bitcast<f32>(v49.x);
							let v51 = bitcast<f32>(v49.y);
							let v52 = bitcast<f32>(v49.z);
							let v53 = signature_[19u].x;
							let v54 = v53 + v6 * 2u;
							let v55 = contacts_[v54];
							let v56 = bitcast<f32>(v55.x);
							let v57 = bitcast<f32>(v55.y);
							let v58 = bitcast<f32>(v55.z);
							var v59 = false;
							if ((((v56 * v56) + (v57 * v57)) + (v58 * v58)) < 0.97f) {
								let v60 = (v52 - v52);
								let v61 = (v51 - v51);
								let v62 = (v50 - v50);
								v59 = (((v27 * 16f) * (((v62 * (v56 - v56)) + (v61 * (v57 - v57))) + (v60 * (v58 - v58)))) > (((v62 * v62) + (v61 * v61)) + (v60 * v60)));
							}
							v40 = v52;
							v41 = v51;
							v42 = v50;
							v43 = v56;
							v44 = v57;
							v45 = v58;
							v46 = v59;
						}
						var v63 = ((v35 & 1u) != 0u);
						var v64 = ((v34 & 1u) != 0u);
						var v65 = v33;
						var v66 = v46;
						if (v19 != 0u) {
							let v67 = signature_[15u].x;
							let v68 = signature_[16u].z;
							let v69 = (v68 > 2097152u);
							let v70 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v71 = signature_[18u].x;
							let v72 = signature_[17u].z;
							let v73 = signature_[19u].x;
							let v74 = (v27 * 16f);
							let v75 = v67 + v6;
							let v76 = v67 * 4u + v6;
							var v77 = 0u;
							var v78 = 0u;
							var v79 = 0u;
							var v80 = 0u;
							var v81 = 0u;
							var v82 = 0u;
							var v83 = 0u;
							var v84 = v35;
							var v85 = v34;
							var v86 = v33;
							var v87 = v46;
							var v88 = v45;
							var v89 = v44;
							var v90 = v43;
							var v91 = v42;
							var v92 = v41;
							var v93 = v40;
							var v94 = bool();
							var v95 = bool();
							var v96 = u32();
							var v97 = u32();
							loop {
								let v98 = v77;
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
								let v115 = (v104 / 6u);
								var v116 = v103;
								var v117 = v102;
								var v118 = v101;
								var v119 = v100;
								var v120 = v99;
								var v121 = v98;
								if ((v115 * 4294967290u) == (0u - v104)) {
									let v122 = v75 + (v115 * v68);
									let v123 = neighbors_[v122 * 4u];
									let v124 = neighbors_[v122 * 4u + 1u];
									let v125 = neighbors_[v122 * 4u + 2u];
									let v126 = neighbors_[v122 * 4u + 3u];
									var v127 = 0u;
									if v69 {
										let v128 = v76 + ((v115 + v70) * v68);
										let v129 = neighbors_[v128];
										v127 = v129;
									}
									let v130 = (v123 & 2097151u);
									let v131 = (rotate_in(v124, v123, 11u) & 2097151u);
									let v132 = (v124 >> 10u);
									let v133 = (v125 & 2097151u);
									let v134 = (rotate_in(v126, v125, 11u) & 2097151u);
									let v135 = (v126 >> 10u);
									var v136 = v135;
									var v137 = v134;
									var v138 = v133;
									var v139 = v132;
									var v140 = v131;
									var v141 = v130;
									if (v127 != 0u) {
										v136 = (((v127 << 1u) & 31457280u) | v135);
										v137 = (((v127 << 5u) & 31457280u) | v134);
										v138 = (((v127 << 9u) & 31457280u) | v133);
										v139 = (((v127 << 13u) & 31457280u) | v132);
										v140 = (((v127 << 17u) & 31457280u) | v131);
										v141 = (((v127 << 21u) & 31457280u) | v130);
									}
									v116 = v136;
									v117 = v137;
									v118 = v138;
									v119 = v139;
									v120 = v140;
									v121 = v141;
								}
								let v142 = v24 * 2u + v121;
								let v143 = nearby_[v142];
								let v144 = v12 + v121;
								let v145 = u32(atomicLoad(&motion_[v144 * 4u + 3u]));
								var v146 = v107;
								var v147 = v106;
								var v148 = v105;
								if ((v145 & 1073741824u) != 0u) {
									let v149 = v71 * 2u + v121;
									let v150 = density_state_[v149];
									let v151 = (bitcast<f32>(v150.y) < (-0.0025f));
									v146 = true;
									v147 = ((v106 | u32(v151)) & 255u);
									v148 = ((v105 | u32((v151 & (v143.x != 0u)))) & 255u);
								}
								var v152 = v108;
								var v153 = v109;
								var v154 = v110;
								var v155 = v111;
								var v156 = v112;
								var v157 = v113;
								var v158 = v114;
								if (!select(v108, true, (v143.x == 0u))) {
									let v159 = v72 + v121;
									let v160 = point_[v159];
									let v161 = bitcast<f32>(v160.x);
									let v162 = bitcast<f32>(v160.y);
									let v163 = bitcast<f32>(v160.z);
									let v164 = v73 + v121 * 2u;
									let v165 = contacts_[v164];
									let v166 = bitcast<f32>(v165.x);
									let v167 = bitcast<f32>(v165.y);
									let v168 = bitcast<f32>(v165.z);
									var v169 = v114;
									var v170 = v113;
									var v171 = v112;
									var v172 = v111;
									var v173 = v110;
									var v174 = v109;
									if (((v109 * v109) + ((v110 * v110) + (v111 * v111))) == 0f) {
										v169 = v163;
										v170 = v162;
										v171 = v161;
										v172 = v166;
										v173 = v167;
										v174 = v168;
									}
									var v175 = false;
									if ((((v166 * v172) + (v167 * v173)) + (v168 * v174)) < 0.97f) {
										let v176 = (v163 - v169);
										let v177 = (v162 - v170);
										let v178 = (v161 - v171);
										v175 = ((v74 * (((v178 * (v172 - v166)) + (v177 * (v173 - v167))) + (v176 * (v174 - v168)))) > ((v176 * v176) + ((v177 * v177) + (v178 * v178))));
									}
									v152 = v175;
									v153 = v174;
									v154 = v173;
									v155 = v172;
									v156 = v171;
									v157 = v170;
									v158 = v169;
								}
								let v179 = (v104 + 1u);
								if (v179 == v19) {
									v94 = v152;
									v95 = v146;
									v96 = v147;
									v97 = v148;
									break;
								}
								else {
									v77 = v120;
									v78 = v119;
									v79 = v118;
									v80 = v117;
									v81 = v116;
									v82 = v6;
									v83 = v179;
									v84 = v148;
									v85 = v147;
									v86 = v146;
									v87 = v152;
									v88 = v153;
									v89 = v154;
									v90 = v155;
									v91 = v156;
									v92 = v157;
									v93 = v158;
									continue;
								}
							}
							v63 = ((v97 & 1u) != 0u);
							v64 = ((v96 & 1u) != 0u);
							v65 = v95;
							v66 = v94;
						}
						v28 = v63;
						v29 = v64;
						v30 = v65;
						v31 = select(v64, true, v66);
					}
					v20 = v31;
					v21 = v30;
					v22 = v29;
					v23 = v28;
				}
				var v180 = true;
				if select(v21, true, v20) {
					let v181 = ((v14 & 1073741824u) != 0u);
					let v182 = signature_[10u].x;
					let v183 = v182 + ((v14 >> 24u) & 15u) * 6u;
					var v184 = true;
					if (materials_[v183 + 4u].x == 0u) {
						let v185 = signature_[18u].z;
						let v186 = (signature_[18u].w != 0u);
						var v187 = 0u;
						var v188 = 0u;
						var v189 = 0u;
						if v186 {
							let v190 = v185 * 2u + v6;
							let v191 = signature_[19u].x;
							let v192 = v191 + v6 * 2u;
							let v193 = nearby_[v190];
							v187 = v193.x;
							v188 = signature_[16u].z;
							v189 = v192;
						}
						var v194 = true;
						if (v187 != 0u) {
							let v195 = signature_[13u].x;
							let v196 = bitcast<f32>(signature_[0u].z);
							let v197 = signature_[14u].x;
							var v198 = 0u;
							var v199 = false;
							var v200 = bool();
							loop {
								let v201 = v198;
								let v202 = v199;
								let v203 = v189 + (v201 * v188) * 2u;
								let v204 = contacts_[v203 + 1u];
								let v205 = v195 + (v204.w & 4095u) * 27u;
								let v206 = colliders_[v205 + 24u];
								var v207 = v202;
								if (v206.w != 4294967295u) {
									let v208 = colliders_[v205 + 24u];
									let v209 = (bitcast<f32>(v208.z) / v196);
									let v210 = v197 * 2u + v206.w * 77u;
									let v211 = bodies_[v210 + 66u];
									v207 = (v202 | ((v209 * (v209 * bitcast<f32>(v211.x))) > 1f));
								}
								let v212 = (v201 + 1u);
								if (v212 == v187) {
									v200 = (!v207);
									break;
								}
								else {
									v198 = v212;
									v199 = v207;
									continue;
								}
							}
							v194 = v200;
						}
						var v213 = true;
						if v194 {
							var v214 = false;
							if (!select((v181 & v23), true, (v19 > 35u))) {
								let v215 = select(v22, true, v181);
								let v216 = bitcast<f32>(signature_[0u].z);
								let v217 = (v216 * 2f);
								let v218 = (1f / (v217 * v217));
								let v219 = signature_[17u].z;
								let v220 = v219 + v6;
								let v221 = point_[v220];
								let v222 = bitcast<f32>(v221.x);
								let v223 = bitcast<f32>(v221.y);
								let v224 = bitcast<f32>(v221.z);
								let v225 = signature_[15u].x;
								let v226 = v225 + v6;
								let v227 = neighbors_[v226 * 4u];
								let v228 = neighbors_[v226 * 4u + 1u];
								let v229 = neighbors_[v226 * 4u + 2u];
								let v230 = neighbors_[v226 * 4u + 3u];
								let v231 = signature_[16u].z;
								let v232 = (v231 > 2097152u);
								var v233 = 0u;
								if v232 {
									let v234 = v225 + u32(i32(((v231 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
									let v235 = v234 * 4u + v6;
									let v236 = neighbors_[v235];
									v233 = v236;
								}
								let v237 = (v19 != 0u);
								var v238 = 0f;
								var v239 = 0f;
								var v240 = 0f;
								if v237 {
									let v241 = (((signature_[16u].x + 5u) / 6u) << 2u);
									let v242 = (v218 / 4.84f);
									let v243 = (((((((v19 & 255u) + 255u) & 255u) / 6u) & 255u) + 1u) & 255u);
									let v244 = v225 * 4u + v6;
									var v245 = v230;
									var v246 = v229;
									var v247 = v228;
									var v248 = v227;
									var v249 = 0u;
									var v250 = 1u;
									var v251 = v233;
									var v252 = 0f;
									var v253 = 0f;
									var v254 = 0f;
									var v255 = f32();
									var v256 = f32();
									var v257 = f32();
									loop {
										let v258 = v245;
										let v259 = v246;
										let v260 = v247;
										let v261 = v248;
										let v262 = v249;
										let v263 = v250;
										let v264 = v251;
										let v265 = v252;
										let v266 = v253;
										let v267 = v254;
										let v268 = (v261 & 2097151u);
										let v269 = (rotate_in(v260, v261, 11u) & 2097151u);
										let v270 = (v260 >> 10u);
										let v271 = (v259 & 2097151u);
										let v272 = (rotate_in(v258, v259, 11u) & 2097151u);
										let v273 = (v258 >> 10u);
										var v274 = v273;
										var v275 = v272;
										var v276 = v271;
										var v277 = v270;
										var v278 = v269;
										var v279 = v268;
										if (v264 != 0u) {
											v274 = (((v264 << 1u) & 31457280u) | v273);
											v275 = (((v264 << 5u) & 31457280u) | v272);
											v276 = (((v264 << 9u) & 31457280u) | v271);
											v277 = (((v264 << 13u) & 31457280u) | v270);
											v278 = (((v264 << 17u) & 31457280u) | v269);
											v279 = (((v264 << 21u) & 31457280u) | v268);
										}
										let v280 = (v262 + 6u);
										var v281 = v258;
										var v282 = v259;
										var v283 = v260;
										var v284 = v261;
										var v285 = v264;
										if (v280 < v19) {
											let v286 = v226 + (v263 * v231);
											let v287 = neighbors_[v286 * 4u];
											let v288 = neighbors_[v286 * 4u + 1u];
											let v289 = neighbors_[v286 * 4u + 2u];
											let v290 = neighbors_[v286 * 4u + 3u];
											var v291 = 0u;
											if v232 {
												let v292 = v244 + ((v263 + v241) * v231);
												let v293 = neighbors_[v292];
												v291 = v293;
											}
											v281 = v290;
											v282 = v289;
											v283 = v288;
											v284 = v287;
											v285 = v291;
										}
										let v294 = v219 + v279;
										let v295 = point_[v294];
										let v296 = (bitcast<f32>(v295.x) - v222);
										let v297 = (bitcast<f32>(v295.y) - v223);
										let v298 = (bitcast<f32>(v295.z) - v224);
										let v299 = max((1f - (v242 * (((v296 * v296) + (v297 * v297)) + (v298 * v298)))), 0f);
										let v300 = v219 + v278;
										let v301 = point_[v300];
										let v302 = (bitcast<f32>(v301.x) - v222);
										let v303 = (bitcast<f32>(v301.y) - v223);
										let v304 = (bitcast<f32>(v301.z) - v224);
										let v305 = max((1f - (v242 * (((v302 * v302) + (v303 * v303)) + (v304 * v304)))), 0f);
										let v306 = v219 + v277;
										let v307 = point_[v306];
										let v308 = (bitcast<f32>(v307.x) - v222);
										let v309 = (bitcast<f32>(v307.y) - v223);
										let v310 = (bitcast<f32>(v307.z) - v224);
										let v311 = max((1f - (v242 * (((v308 * v308) + (v309 * v309)) + (v310 * v310)))), 0f);
										let v312 = v219 + v276;
										let v313 = point_[v312];
										let v314 = (bitcast<f32>(v313.x) - v222);
										let v315 = (bitcast<f32>(v313.y) - v223);
										let v316 = (bitcast<f32>(v313.z) - v224);
										let v317 = max((1f - (v242 * (((v314 * v314) + (v315 * v315)) + (v316 * v316)))), 0f);
										let v318 = v219 + v275;
										let v319 = point_[v318];
										let v320 = (bitcast<f32>(v319.x) - v222);
										let v321 = (bitcast<f32>(v319.y) - v223);
										let v322 = (bitcast<f32>(v319.z) - v224);
										let v323 = max((1f - (v242 * (((v320 * v320) + (v321 * v321)) + (v322 * v322)))), 0f);
										let v324 = v219 + v274;
										let v325 = point_[v324];
										let v326 = (bitcast<f32>(v325.x) - v222);
										let v327 = (bitcast<f32>(v325.y) - v223);
										let v328 = (bitcast<f32>(v325.z) - v224);
										let v329 = max((1f - (v242 * (((v326 * v326) + (v327 * v327)) + (v328 * v328)))), 0f);
										let v330 = ((((((v265 + (v296 * v299)) + (v302 * v305)) + (v308 * v311)) + (v314 * v317)) + (v320 * v323)) + (v326 * v329));
										let v331 = ((((((v266 + (v297 * v299)) + (v303 * v305)) + (v309 * v311)) + (v315 * v317)) + (v321 * v323)) + (v327 * v329));
										let v332 = ((((((v267 + (v298 * v299)) + (v304 * v305)) + (v310 * v311)) + (v316 * v317)) + (v322 * v323)) + (v328 * v329));
										if (v263 == v243) {
											v255 = v330;
											v256 = v331;
											v257 = v332;
											break;
										}
										else {
											v245 = v281;
											v246 = v282;
											v247 = v283;
											v248 = v284;
											v249 = v280;
											v250 = (v263 + 1u);
											v251 = v285;
											v252 = v330;
											v253 = v331;
											v254 = v332;
											continue;
										}
									}
									v238 = v255;
									v239 = v256;
									v240 = v257;
								}
								let v333 = (v216 * 3.2f);
								var v334 = 0u;
								if (signature_[8u].z != 0u) {
									let v335 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
									let v336 = bitcast<f32>(signature_[6u].z);
									let v337 = bitcast<f32>(signature_[6u].w);
									let v338 = bitcast<f32>(signature_[7u].x);
									let v339 = (((v336 * v336) + (v337 * v337)) + (v338 * v338));
									var v340 = f32();
									var v341 = f32();
									var v342 = f32();
									var v343 = f32();
									var v344 = f32();
									var v345 = f32();
									var v346 = f32();
									var v347 = f32();
									var v348 = f32();
									var v349 = true;
									if (!((abs(v335) * v339) < 1e-20f)) {
										let v350 = sqrt(v339);
										let v351 = (v350 * (-v335));
										let v352 = (1f / v350);
										let v353 = (v336 * v352);
										let v354 = (v337 * v352);
										let v355 = (v338 * v352);
										let v356 = (abs(v351) < 0.03f);
										var v357 = f32();
										var v358 = true;
										if (!v356) {
											v357 = sin(v351);
											v358 = false;
										}
										var v359 = v357;
										if v358 {
											v359 = (v351 * (1f - ((v351 * v351) / 6f)));
										}
										let v360 = select((1f - cos(v351)), (v351 * (v359 * 0.5f)), v356);
										let v361 = bitcast<f32>(signature_[2u].w);
										let v362 = bitcast<f32>(signature_[3u].x);
										let v363 = bitcast<f32>(signature_[3u].y);
										let v364 = ((v354 * v363) - (v355 * v362));
										let v365 = ((v355 * v361) - (v353 * v363));
										let v366 = ((v353 * v362) - (v354 * v361));
										let v367 = bitcast<f32>(signature_[3u].z);
										let v368 = bitcast<f32>(signature_[3u].w);
										let v369 = bitcast<f32>(signature_[4u].x);
										let v370 = ((v354 * v369) - (v355 * v368));
										let v371 = ((v355 * v367) - (v353 * v369));
										let v372 = ((v353 * v368) - (v354 * v367));
										let v373 = bitcast<f32>(signature_[4u].y);
										let v374 = bitcast<f32>(signature_[4u].z);
										let v375 = bitcast<f32>(signature_[4u].w);
										let v376 = ((v354 * v375) - (v355 * v374));
										let v377 = ((v355 * v373) - (v353 * v375));
										let v378 = ((v353 * v374) - (v354 * v373));
										v340 = ((v375 + (v359 * v378)) + (v360 * ((v353 * v377) - (v354 * v376))));
										v341 = ((v374 + (v359 * v377)) + (v360 * ((v355 * v376) - (v353 * v378))));
										v342 = ((v373 + (v359 * v376)) + (v360 * ((v354 * v378) - (v355 * v377))));
										v343 = ((v369 + (v359 * v372)) + (v360 * ((v353 * v371) - (v354 * v370))));
										v344 = ((v368 + (v359 * v371)) + (v360 * ((v355 * v370) - (v353 * v372))));
										v345 = ((v367 + (v359 * v370)) + (v360 * ((v354 * v372) - (v355 * v371))));
										v346 = ((v361 + (v359 * v364)) + (v360 * ((v354 * v366) - (v355 * v365))));
										v347 = ((v362 + (v359 * v365)) + (v360 * ((v355 * v364) - (v353 * v366))));
										v348 = ((v363 + (v359 * v366)) + (v360 * ((v353 * v365) - (v354 * v364))));
										v349 = false;
									}
									var v379 = v348;
									var v380 = v347;
									var v381 = v346;
									var v382 = v345;
									var v383 = v344;
									var v384 = v343;
									var v385 = v342;
									var v386 = v341;
									var v387 = v340;
									if v349 {
										v379 = bitcast<f32>(signature_[3u].y);
										v380 = bitcast<f32>(signature_[3u].x);
										v381 = bitcast<f32>(signature_[2u].w);
										v382 = bitcast<f32>(signature_[3u].z);
										v383 = bitcast<f32>(signature_[3u].w);
										v384 = bitcast<f32>(signature_[4u].x);
										v385 = bitcast<f32>(signature_[4u].y);
										v386 = bitcast<f32>(signature_[4u].z);
										v387 = bitcast<f32>(signature_[4u].w);
									}
									let v388 = (v222 - (bitcast<f32>(signature_[5u].x) - (v335 * bitcast<f32>(signature_[5u].w))));
									let v389 = (v223 - (bitcast<f32>(signature_[5u].y) - (v335 * bitcast<f32>(signature_[6u].x))));
									let v390 = (v224 - (bitcast<f32>(signature_[5u].z) - (v335 * bitcast<f32>(signature_[6u].y))));
									let v391 = (((v381 * v388) + (v380 * v389)) + (v379 * v390));
									let v392 = (((v382 * v388) + (v383 * v389)) + (v384 * v390));
									let v393 = (((v385 * v388) + (v386 * v389)) + (v387 * v390));
									let v394 = (bitcast<f32>(signature_[7u].y) - v333);
									let v395 = (bitcast<f32>(signature_[7u].z) - v333);
									let v396 = (bitcast<f32>(signature_[7u].w) - v333);
									var v397 = 0u;
									if (max(max((abs(v391) - v394), (abs(v392) - v395)), (abs(v393) - v396)) > 0f) {
										let v398 = ((((select(0u, 2u, (v392 > v395)) | u32((v392 < (-v395)))) << 2u) | (select(0u, 2u, (v391 > v394)) | u32((v391 < (-v394))))) | ((select(0u, 2u, (v393 > v396)) | u32((v393 < (-v396)))) << 4u));
										v397 = v398;
									}
									v334 = v397;
								}
								var v399 = 0u;
								var v400 = 0u;
								var v401 = 0u;
								if v186 {
									let v402 = v185 * 2u + v6;
									let v403 = signature_[19u].x;
									let v404 = v403 + v6 * 2u;
									let v405 = nearby_[v402];
									v399 = v405.x;
									v400 = v231;
									v401 = v404;
								}
								var v406 = 0u;
								if (v334 != 0u) {
									let v407 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
									let v408 = bitcast<f32>(signature_[6u].z);
									let v409 = bitcast<f32>(signature_[6u].w);
									let v410 = bitcast<f32>(signature_[7u].x);
									let v411 = (((v408 * v408) + (v409 * v409)) + (v410 * v410));
									var v412 = f32();
									var v413 = f32();
									var v414 = f32();
									var v415 = f32();
									var v416 = f32();
									var v417 = f32();
									var v418 = f32();
									var v419 = f32();
									var v420 = f32();
									var v421 = true;
									if (!((abs(v407) * v411) < 1e-20f)) {
										let v422 = sqrt(v411);
										let v423 = (v422 * (-v407));
										let v424 = (1f / v422);
										let v425 = (v408 * v424);
										let v426 = (v409 * v424);
										let v427 = (v410 * v424);
										let v428 = (abs(v423) < 0.03f);
										var v429 = f32();
										var v430 = true;
										if (!v428) {
											v429 = sin(v423);
											v430 = false;
										}
										var v431 = v429;
										if v430 {
											v431 = (v423 * (1f - ((v423 * v423) / 6f)));
										}
										let v432 = select((1f - cos(v423)), (v423 * (v431 * 0.5f)), v428);
										let v433 = bitcast<f32>(signature_[2u].w);
										let v434 = bitcast<f32>(signature_[3u].x);
										let v435 = bitcast<f32>(signature_[3u].y);
										let v436 = ((v426 * v435) - (v427 * v434));
										let v437 = ((v427 * v433) - (v425 * v435));
										let v438 = ((v425 * v434) - (v426 * v433));
										let v439 = bitcast<f32>(signature_[3u].z);
										let v440 = bitcast<f32>(signature_[3u].w);
										let v441 = bitcast<f32>(signature_[4u].x);
										let v442 = ((v426 * v441) - (v427 * v440));
										let v443 = ((v427 * v439) - (v425 * v441));
										let v444 = ((v425 * v440) - (v426 * v439));
										let v445 = bitcast<f32>(signature_[4u].y);
										let v446 = bitcast<f32>(signature_[4u].z);
										let v447 = bitcast<f32>(signature_[4u].w);
										let v448 = ((v426 * v447) - (v427 * v446));
										let v449 = ((v427 * v445) - (v425 * v447));
										let v450 = ((v425 * v446) - (v426 * v445));
										v412 = ((v447 + (v431 * v450)) + (v432 * ((v425 * v449) - (v426 * v448))));
										v413 = ((v446 + (v431 * v449)) + (v432 * ((v427 * v448) - (v425 * v450))));
										v414 = ((v445 + (v431 * v448)) + (v432 * ((v426 * v450) - (v427 * v449))));
										v415 = ((v441 + (v431 * v444)) + (v432 * ((v425 * v443) - (v426 * v442))));
										v416 = ((v440 + (v431 * v443)) + (v432 * ((v427 * v442) - (v425 * v444))));
										v417 = ((v439 + (v431 * v442)) + (v432 * ((v426 * v444) - (v427 * v443))));
										v418 = ((v433 + (v431 * v436)) + (v432 * ((v426 * v438) - (v427 * v437))));
										v419 = ((v434 + (v431 * v437)) + (v432 * ((v427 * v436) - (v425 * v438))));
										v420 = ((v435 + (v431 * v438)) + (v432 * ((v425 * v437) - (v426 * v436))));
										v421 = false;
									}
									var v451 = v420;
									var v452 = v419;
									var v453 = v418;
									var v454 = v417;
									var v455 = v416;
									var v456 = v415;
									var v457 = v414;
									var v458 = v413;
									var v459 = v412;
									if v421 {
										v451 = bitcast<f32>(signature_[3u].y);
										v452 = bitcast<f32>(signature_[3u].x);
										v453 = bitcast<f32>(signature_[2u].w);
										v454 = bitcast<f32>(signature_[3u].z);
										v455 = bitcast<f32>(signature_[3u].w);
										v456 = bitcast<f32>(signature_[4u].x);
										v457 = bitcast<f32>(signature_[4u].y);
										v458 = bitcast<f32>(signature_[4u].z);
										v459 = bitcast<f32>(signature_[4u].w);
									}
									let v460 = (v222 - (bitcast<f32>(signature_[5u].x) - (v407 * bitcast<f32>(signature_[5u].w))));
									let v461 = (v223 - (bitcast<f32>(signature_[5u].y) - (v407 * bitcast<f32>(signature_[6u].x))));
									let v462 = (v224 - (bitcast<f32>(signature_[5u].z) - (v407 * bitcast<f32>(signature_[6u].y))));
									let v463 = (((v453 * v460) + (v452 * v461)) + (v451 * v462));
									let v464 = (((v454 * v460) + (v455 * v461)) + (v456 * v462));
									let v465 = (((v457 * v460) + (v458 * v461)) + (v459 * v462));
									let v466 = bitcast<f32>(signature_[7u].y);
									let v467 = bitcast<f32>(signature_[7u].z);
									let v468 = bitcast<f32>(signature_[7u].w);
									var v469 = v334;
									var v470 = 0u;
									var v471 = u32();
									loop {
										let v472 = v469;
										let v473 = v470;
										let v474 = countTrailingZeros(v472);
										let v475 = select(0f, 1f, (v474 < 2u));
										let v476 = select(0f, 1f, ((v474 & 30u) == 2u));
										let v477 = select(0f, 1f, (v474 > 3u));
										let v478 = ((v474 & 1u) == 0u);
										let v479 = select((-v477), v477, v478);
										let v480 = select((-v476), v476, v478);
										let v481 = select((-v475), v475, v478);
										let v482 = (((v468 * v477) + ((v466 * v475) + (v467 * v476))) + ((v465 * v479) + ((v463 * v481) + (v464 * v480))));
										let v483 = ((v457 * v479) + ((v453 * v481) + (v454 * v480)));
										let v484 = ((v458 * v479) + ((v452 * v481) + (v455 * v480)));
										let v485 = ((v459 * v479) + ((v451 * v481) + (v456 * v480)));
										var v486 = 0u;
										if (v473 != 0u) {
											var v487 = v473;
											var v488 = u32();
											loop {
												let v489 = v487;
												let v490 = (v489 + 4294967295u);
												let v491 = v490 * 2u;
												let v492 = stack[v491 * 4u + 4u];
												var v493 = v489;
												var v494 = true;
												if (bitcast<f32>(v492) > v482) {
													if (v489 < 5u) {
														let v495 = v489 * 2u;
														let v496 = stack[v491 * 4u + 1u];
														let v497 = stack[v491 * 4u + 2u];
														let v498 = stack[v491 * 4u + 3u];
														let v499 = stack[v491 * 4u + 4u];
														let v500 = stack[v491 * 4u + 5u];
														let v501 = stack[v491 * 4u + 6u];
														let v502 = stack[v491 * 4u + 7u];
														let v503 = stack[v491 * 4u + 8u];
														stack[v495 * 4u + 1u] = v496;
														stack[v495 * 4u + 2u] = v497;
														stack[v495 * 4u + 3u] = v498;
														stack[v495 * 4u + 4u] = v499;
														stack[v495 * 4u + 5u] = v500;
														stack[v495 * 4u + 6u] = v501;
														stack[v495 * 4u + 7u] = v502;
														stack[v495 * 4u + 8u] = v503;
													}
													v493 = 0u;
													v494 = (v490 == 0u);
												}
												if v494 {
													v488 = v493;
													break;
												}
												else {
													v487 = v490;
													continue;
												}
											}
											v486 = v488;
										}
										if (v486 < 5u) {
											let v504 = v486 * 2u;
											stack[v504 * 4u + 1u] = bitcast<u32>(v483);
											stack[v504 * 4u + 2u] = bitcast<u32>(v484);
											stack[v504 * 4u + 3u] = bitcast<u32>(v485);
											stack[v504 * 4u + 4u] = bitcast<u32>(v482);
											stack[v504 * 4u + 5u] = 1065353216u;
											stack[v504 * 4u + 6u] = 4294967295u;
											stack[v504 * 4u + 7u] = 0u;
											stack[v504 * 4u + 8u] = 2137108966u;
										}
										let v505 = (min(v473, 4u) + 1u);
										let v506 = ((v472 + 4294967295u) & v472);
										if (v506 == 0u) {
											v471 = v505;
											break;
										}
										else {
											v469 = v506;
											v470 = v505;
											continue;
										}
									}
									v406 = v471;
								}
								var v507 = v406;
								if (v399 != 0u) {
									let v508 = (v399 != 1u);
									let v509 = signature_[13u].x;
									var v510 = 0u;
									var v511 = v406;
									var v512 = u32();
									loop {
										let v513 = v510;
										let v514 = v511;
										let v515 = v401 + (v513 * v400) * 2u;
										let v516 = contacts_[v515];
										let v517 = bitcast<f32>(v516.x);
										let v518 = bitcast<f32>(v516.y);
										let v519 = bitcast<f32>(v516.z);
										let v520 = bitcast<f32>(v516.w);
										let v521 = contacts_[v515 + 1u];
										let v522 = bitcast<f32>(v521.x);
										let v523 = bitcast<f32>(v521.y);
										let v524 = bitcast<f32>(v521.z);
										let v525 = (v521.w & 4095u);
										var v526 = 0f;
										if v508 {
											let v527 = v509 + v525 * 27u;
											let v528 = colliders_[v527 + 26u];
											v526 = ((bitcast<f32>(v528.y) + bitcast<f32>(v528.z)) + bitcast<f32>(v528.w));
										}
										let v529 = (v521.w >> 12u);
										let v530 = (((v522 * v522) + (v523 * v523)) + (v524 * v524));
										let v531 = (v530 > 0f);
										let v532 = (((v517 * v522) + (v518 * v523)) + (v519 * v524));
										let v533 = ((v532 < 0f) & ((v532 * v532) > (v530 * 0.85f)));
										let v534 = select(3e+38f, v526, (v526 > 0f));
										var v535 = 0u;
										if (v514 != 0u) {
											var v536 = v514;
											var v537 = u32();
											loop {
												let v538 = v536;
												let v539 = (v538 + 4294967295u);
												let v540 = v539 * 2u;
												let v541 = stack[v540 * 4u + 4u];
												var v542 = v538;
												var v543 = true;
												if (bitcast<f32>(v541) > v520) {
													if (v538 < 5u) {
														let v544 = v538 * 2u;
														let v545 = stack[v540 * 4u + 1u];
														let v546 = stack[v540 * 4u + 2u];
														let v547 = stack[v540 * 4u + 3u];
														let v548 = stack[v540 * 4u + 4u];
														let v549 = stack[v540 * 4u + 5u];
														let v550 = stack[v540 * 4u + 6u];
														let v551 = stack[v540 * 4u + 7u];
														let v552 = stack[v540 * 4u + 8u];
														stack[v544 * 4u + 1u] = v545;
														stack[v544 * 4u + 2u] = v546;
														stack[v544 * 4u + 3u] = v547;
														stack[v544 * 4u + 4u] = v548;
														stack[v544 * 4u + 5u] = v549;
														stack[v544 * 4u + 6u] = v550;
														stack[v544 * 4u + 7u] = v551;
														stack[v544 * 4u + 8u] = v552;
													}
													v542 = 0u;
													v543 = (v539 == 0u);
												}
												if v543 {
													v537 = v542;
													break;
												}
												else {
													v536 = v539;
													continue;
												}
											}
											v535 = v537;
										}
										if (v535 < 5u) {
											let v553 = v535 * 2u;
											stack[v553 * 4u + 1u] = bitcast<u32>(v517);
											stack[v553 * 4u + 2u] = bitcast<u32>(v518);
											stack[v553 * 4u + 3u] = bitcast<u32>(v519);
											stack[v553 * 4u + 4u] = bitcast<u32>(v520);
											stack[v553 * 4u + 5u] = 1065353216u;
											stack[v553 * 4u + 6u] = v525;
											stack[v553 * 4u + 7u] = ((select(0u, 1048576u, v531) | v529) | select(0u, 2097152u, v533));
											stack[v553 * 4u + 8u] = bitcast<u32>(v534);
										}
										let v554 = (min(v514, 4u) + 1u);
										let v555 = (v513 + 1u);
										if (v555 == v399) {
											v512 = v554;
											break;
										}
										else {
											v510 = v555;
											v511 = v554;
											continue;
										}
									}
									v507 = v512;
								}
								let v556 = (v507 > 1u);
								if ((v399 != 0u) & v556) {
									var v557 = 0u;
									loop {
										let v558 = v557;
										let v559 = v558 * 2u;
										let v560 = stack[v559 * 4u + 4u];
										stack[v558 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v560));
										let v561 = stack[v559 * 4u + 1u];
										let v562 = stack[v559 * 4u + 2u];
										let v563 = stack[v559 * 4u + 3u];
										stack[v558 * 4u + 42u] = v561;
										stack[v558 * 4u + 43u] = v562;
										stack[v558 * 4u + 44u] = v563;
										let v564 = (v558 + 1u);
										if (v564 == v507) {
											break;
										}
										else {
											v557 = v564;
											continue;
										}
									}
									let v565 = stack[41u];
									let v566 = bitcast<f32>(v565);
									var v567 = 0u;
									loop {
										let v568 = v567;
										let v569 = stack[v568 * 4u + 41u];
										let v570 = stack[v568 * 4u + 42u];
										let v571 = bitcast<f32>(v570);
										let v572 = stack[v568 * 4u + 43u];
										let v573 = bitcast<f32>(v572);
										let v574 = stack[v568 * 4u + 44u];
										let v575 = bitcast<f32>(v574);
										var v576 = v575;
										var v577 = v573;
										var v578 = v571;
										var v579 = bitcast<f32>(v569);
										var v580 = 0u;
										var v581 = f32();
										var v582 = f32();
										var v583 = f32();
										var v584 = f32();
										loop {
											let v585 = v576;
											let v586 = v577;
											let v587 = v578;
											let v588 = v579;
											let v589 = v580;
											let v590 = stack[v589 * 4u + 42u];
											let v591 = bitcast<f32>(v590);
											let v592 = stack[v589 * 4u + 43u];
											let v593 = bitcast<f32>(v592);
											let v594 = stack[v589 * 4u + 44u];
											let v595 = bitcast<f32>(v594);
											let v596 = min(max((((((v571 * v591) + (v573 * v593)) + (v575 * v595)) + (-0.42f)) * 16.666666f), 0f), 1f);
											var v597 = v588;
											var v598 = v587;
											var v599 = v586;
											var v600 = v585;
											if (!((v589 == v568) | (v596 == 0f))) {
												let v601 = stack[v589 * 4u + 41u];
												let v602 = bitcast<f32>(v601);
												let v603 = (max((v566 * (1f - (((v587 * v591) + (v586 * v593)) + (v585 * v595)))), 0f) + 1e-09f);
												let v604 = min(max(((((v588 - v602) * 0.5f) / v603) + 0.5f), 0f), 1f);
												let v605 = (v596 * v604);
												let v606 = (v587 + ((v591 - v587) * v605));
												let v607 = (v586 + ((v593 - v586) * v605));
												let v608 = (v585 + ((v595 - v585) * v605));
												let v609 = inverseSqrt((((v608 * v608) + ((v606 * v606) + (v607 * v607))) + 1e-30f));
												v597 = (v588 + (v605 * ((v602 - v588) - (v603 * (1f - v604)))));
												v598 = (v609 * v606);
												v599 = (v609 * v607);
												v600 = (v609 * v608);
											}
											let v610 = (v589 + 1u);
											if (v610 == v507) {
												v581 = v597;
												v582 = v598;
												v583 = v599;
												v584 = v600;
												break;
											}
											else {
												v576 = v600;
												v577 = v599;
												v578 = v598;
												v579 = v597;
												v580 = v610;
												continue;
											}
										}
										let v611 = v568 * 2u;
										stack[v611 * 4u + 4u] = bitcast<u32>(v581);
										stack[v611 * 4u + 1u] = bitcast<u32>(v582);
										stack[v611 * 4u + 2u] = bitcast<u32>(v583);
										stack[v611 * 4u + 3u] = bitcast<u32>(v584);
										let v612 = (v568 + 1u);
										if (v612 == v507) {
											break;
										}
										else {
											v567 = v612;
											continue;
										}
									}
								}
								if v556 {
									var v613 = 1u;
									loop {
										let v614 = v613;
										let v615 = v614 * 2u;
										let v616 = stack[v615 * 4u + 5u];
										let v617 = stack[v615 * 4u + 1u];
										let v618 = bitcast<f32>(v617);
										let v619 = stack[v615 * 4u + 2u];
										let v620 = bitcast<f32>(v619);
										let v621 = stack[v615 * 4u + 3u];
										let v622 = bitcast<f32>(v621);
										var v623 = bitcast<f32>(v616);
										var v624 = 0u;
										var v625 = f32();
										loop {
											let v626 = v623;
											let v627 = v624;
											let v628 = v627 * 2u;
											let v629 = stack[v628 * 4u + 1u];
											let v630 = stack[v628 * 4u + 2u];
											let v631 = stack[v628 * 4u + 3u];
											let v632 = (v626 * (1f - min(max((((((v618 * bitcast<f32>(v629)) + (v620 * bitcast<f32>(v630))) + (v622 * bitcast<f32>(v631))) + (-0.42f)) * 16.666666f), 0f), 1f)));
											let v633 = (v627 + 1u);
											if (v633 == v614) {
												v625 = v632;
												break;
											}
											else {
												v623 = v632;
												v624 = v633;
												continue;
											}
										}
										stack[v615 * 4u + 5u] = bitcast<u32>(v625);
										let v634 = (v614 + 1u);
										if (v634 == v507) {
											break;
										}
										else {
											v613 = v634;
											continue;
										}
									}
								}
								let v635 = ((-1f) / v217);
								let v636 = (v635 * v238);
								let v637 = (v635 * v239);
								let v638 = (v635 * v240);
								let v639 = (v507 != 0u);
								var v640 = v638;
								var v641 = v637;
								var v642 = v636;
								if v639 {
									var v643 = 0u;
									var v644 = v638;
									var v645 = v637;
									var v646 = v636;
									var v647 = f32();
									var v648 = f32();
									var v649 = f32();
									loop {
										let v650 = v643;
										let v651 = v644;
										let v652 = v645;
										let v653 = v646;
										let v654 = v650 * 2u;
										let v655 = stack[v654 * 4u + 1u];
										let v656 = stack[v654 * 4u + 2u];
										let v657 = stack[v654 * 4u + 3u];
										let v658 = stack[v654 * 4u + 4u];
										let v659 = stack[v654 * 4u + 5u];
										let v660 = ((bitcast<f32>(v659) * 4.5f) * min(max(((2f - (bitcast<f32>(v658) / v217)) * 0.6666667f), 0f), 1f));
										let v661 = (v653 + (bitcast<f32>(v655) * v660));
										let v662 = (v652 + (bitcast<f32>(v656) * v660));
										let v663 = (v651 + (bitcast<f32>(v657) * v660));
										let v664 = (v650 + 1u);
										if (v664 == v507) {
											v647 = v661;
											v648 = v662;
											v649 = v663;
											break;
										}
										else {
											v643 = v664;
											v644 = v663;
											v645 = v662;
											v646 = v661;
											continue;
										}
									}
									v640 = v649;
									v641 = v648;
									v642 = v647;
								}
								let v665 = inverseSqrt(((((v642 * v642) + (v641 * v641)) + (v640 * v640)) + 1e-30f));
								let v666 = (select(1.26f, 1.5225f, v215) * v217);
								let v667 = (v666 * (v642 * v665));
								let v668 = (v666 * (v641 * v665));
								let v669 = (v666 * (v640 * v665));
								var v670 = v669;
								var v671 = v668;
								var v672 = v667;
								if v639 {
									var v673 = 0u;
									var v674 = v669;
									var v675 = v668;
									var v676 = v667;
									var v677 = f32();
									var v678 = f32();
									var v679 = f32();
									loop {
										let v680 = v673;
										let v681 = v674;
										let v682 = v675;
										let v683 = v676;
										let v684 = v680 * 2u;
										let v685 = stack[v684 * 4u + 1u];
										let v686 = bitcast<f32>(v685);
										let v687 = stack[v684 * 4u + 2u];
										let v688 = bitcast<f32>(v687);
										let v689 = stack[v684 * 4u + 3u];
										let v690 = bitcast<f32>(v689);
										let v691 = stack[v684 * 4u + 4u];
										let v692 = max((v216 - (bitcast<f32>(v691) + (((v683 * v686) + (v682 * v688)) + (v681 * v690)))), 0f);
										let v693 = (v683 + (v686 * v692));
										let v694 = (v682 + (v688 * v692));
										let v695 = (v681 + (v690 * v692));
										let v696 = (v680 + 1u);
										if (v696 == v507) {
											v677 = v693;
											v678 = v694;
											v679 = v695;
											break;
										}
										else {
											v673 = v696;
											v674 = v695;
											v675 = v694;
											v676 = v693;
											continue;
										}
									}
									v670 = v679;
									v671 = v678;
									v672 = v677;
								}
								let v697 = select(1.44f, 2.1025002f, v215);
								let v698 = (v697 - (v218 * (((v672 * v672) + (v671 * v671)) + (v670 * v670))));
								var v699 = 0u;
								if v232 {
									let v700 = v225 + u32(i32(((v231 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
									let v701 = v700 * 4u + v6;
									let v702 = neighbors_[v701];
									v699 = v702;
								}
								var v703 = v698;
								if v237 {
									let v704 = (((signature_[16u].x + 5u) / 6u) << 2u);
									let v705 = (v222 + v672);
									let v706 = (v223 + v671);
									let v707 = (v224 + v670);
									let v708 = (((v19 + 4294967295u) / 6u) + 1u);
									let v709 = v225 * 4u + v6;
									var v710 = v230;
									var v711 = v229;
									var v712 = v228;
									var v713 = v227;
									var v714 = 0u;
									var v715 = 1u;
									var v716 = v699;
									var v717 = v698;
									var v718 = f32();
									loop {
										let v719 = v710;
										let v720 = v711;
										let v721 = v712;
										let v722 = v713;
										let v723 = v714;
										let v724 = v715;
										let v725 = v716;
										let v726 = v717;
										let v727 = (v722 & 2097151u);
										let v728 = (rotate_in(v721, v722, 11u) & 2097151u);
										let v729 = (v721 >> 10u);
										let v730 = (v720 & 2097151u);
										let v731 = (rotate_in(v719, v720, 11u) & 2097151u);
										let v732 = (v719 >> 10u);
										var v733 = v727;
										var v734 = v728;
										var v735 = v729;
										var v736 = v730;
										var v737 = v731;
										var v738 = v732;
										if (v725 != 0u) {
											v733 = (((v725 << 21u) & 31457280u) | v727);
											v734 = (((v725 << 17u) & 31457280u) | v728);
											v735 = (((v725 << 13u) & 31457280u) | v729);
											v736 = (((v725 << 9u) & 31457280u) | v730);
											v737 = (((v725 << 5u) & 31457280u) | v731);
											v738 = (((v725 << 1u) & 31457280u) | v732);
										}
										let v739 = (v723 + 6u);
										var v740 = v719;
										var v741 = v720;
										var v742 = v721;
										var v743 = v722;
										var v744 = v725;
										if (v739 < v19) {
											let v745 = v226 + (v724 * v231);
											let v746 = neighbors_[v745 * 4u];
											let v747 = neighbors_[v745 * 4u + 1u];
											let v748 = neighbors_[v745 * 4u + 2u];
											let v749 = neighbors_[v745 * 4u + 3u];
											var v750 = 0u;
											if v232 {
												let v751 = v709 + ((v724 + v704) * v231);
												let v752 = neighbors_[v751];
												v750 = v752;
											}
											v740 = v749;
											v741 = v748;
											v742 = v747;
											v743 = v746;
											v744 = v750;
										}
										let v753 = v219 + v733;
										let v754 = point_[v753];
										let v755 = (bitcast<f32>(v754.x) - v705);
										let v756 = (bitcast<f32>(v754.y) - v706);
										let v757 = (bitcast<f32>(v754.z) - v707);
										let v758 = v219 + v734;
										let v759 = point_[v758];
										let v760 = (bitcast<f32>(v759.x) - v705);
										let v761 = (bitcast<f32>(v759.y) - v706);
										let v762 = (bitcast<f32>(v759.z) - v707);
										let v763 = v219 + v735;
										let v764 = point_[v763];
										let v765 = (bitcast<f32>(v764.x) - v705);
										let v766 = (bitcast<f32>(v764.y) - v706);
										let v767 = (bitcast<f32>(v764.z) - v707);
										let v768 = max(max(max(v726, (v697 - (v218 * (((v755 * v755) + (v756 * v756)) + (v757 * v757))))), (v697 - (v218 * (((v760 * v760) + (v761 * v761)) + (v762 * v762))))), (v697 - (v218 * (((v765 * v765) + (v766 * v766)) + (v767 * v767)))));
										let v769 = v219 + v736;
										let v770 = point_[v769];
										let v771 = (bitcast<f32>(v770.x) - v705);
										let v772 = (bitcast<f32>(v770.y) - v706);
										let v773 = (bitcast<f32>(v770.z) - v707);
										let v774 = v219 + v737;
										let v775 = point_[v774];
										let v776 = (bitcast<f32>(v775.x) - v705);
										let v777 = (bitcast<f32>(v775.y) - v706);
										let v778 = (bitcast<f32>(v775.z) - v707);
										let v779 = v219 + v738;
										let v780 = point_[v779];
										let v781 = (bitcast<f32>(v780.x) - v705);
										let v782 = (bitcast<f32>(v780.y) - v706);
										let v783 = (bitcast<f32>(v780.z) - v707);
										let v784 = max(max(max(v768, (v697 - (v218 * (((v771 * v771) + (v772 * v772)) + (v773 * v773))))), (v697 - (v218 * (((v776 * v776) + (v777 * v777)) + (v778 * v778))))), (v697 - (v218 * (((v781 * v781) + (v782 * v782)) + (v783 * v783)))));
										if (v724 == v708) {
											v718 = v784;
											break;
										}
										else {
											v710 = v740;
											v711 = v741;
											v712 = v742;
											v713 = v743;
											v714 = v739;
											v715 = (v724 + 1u);
											v716 = v744;
											v717 = v784;
											continue;
										}
									}
									v703 = v718;
								}
								v214 = (v703 <= 0f);
							}
							v213 = v214;
						}
						v184 = v213;
					}
					var v785 = false;
					var v786 = true;
					if (!select((i32(v14) < i32(0u)), true, v184)) {
						var v787 = true;
						if v20 {
							let v788 = signature_[18u].z;
							var v789 = 0u;
							var v790 = 0u;
							var v791 = 0u;
							if (signature_[18u].w != 0u) {
								let v792 = v788 * 2u + v6;
								let v793 = signature_[19u].x;
								let v794 = v793 + v6 * 2u;
								let v795 = nearby_[v792];
								v789 = v795.x;
								v790 = signature_[16u].z;
								v791 = v794;
							}
							var v796 = false;
							if (v789 != 0u) {
								let v797 = contacts_[v791];
								let v798 = bitcast<f32>(v797.x);
								let v799 = bitcast<f32>(v797.y);
								let v800 = bitcast<f32>(v797.z);
								let v801 = (bitcast<f32>(signature_[0u].z) * 5f);
								var v802 = 0u;
								var v803 = false;
								var v804 = bool();
								loop {
									let v805 = v802;
									let v806 = v803;
									let v807 = v791 + (v805 * v790) * 2u;
									let v808 = contacts_[v807];
									var v809 = v806;
									if ((((v798 * bitcast<f32>(v808.x)) + (v799 * bitcast<f32>(v808.y))) + (v800 * bitcast<f32>(v808.z))) < (-0.7f)) {
										let v810 = contacts_[v807];
										let v811 = contacts_[v791];
										v809 = (v806 | ((bitcast<f32>(v810.w) + bitcast<f32>(v811.w)) < v801));
									}
									let v812 = (v805 + 1u);
									if (v812 == v789) {
										v804 = v809;
										break;
									}
									else {
										v802 = v812;
										v803 = v809;
										continue;
									}
								}
								v796 = v804;
							}
							v787 = v796;
						}
						v785 = v787;
						v786 = false;
					}
					var v813 = v785;
					if v786 {
						let v814 = (v184 & (v19 > 9u));
						let v815 = signature_[18u].z;
						let v816 = (signature_[18u].w != 0u);
						var v817 = 0u;
						var v818 = 0u;
						var v819 = 0u;
						if v816 {
							let v820 = v815 * 2u + v6;
							let v821 = signature_[19u].x;
							let v822 = v821 + v6 * 2u;
							let v823 = nearby_[v820];
							v817 = v823.x;
							v818 = signature_[16u].z;
							v819 = v822;
						}
						if ((v17 != 4294967295u) & (v18 != 0u)) {
							let v824 = select(1610612736u, 536870912u, v814);
							let v825 = (v817 != 0u);
							let v826 = signature_[15u].x;
							let v827 = signature_[16u].z;
							let v828 = (v827 > 2097152u);
							let v829 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v830 = signature_[17u].z;
							let v831 = v830 + v6;
							let v832 = signature_[19u].x;
							let v833 = v826 + v6;
							let v834 = v826 * 4u + v6;
							var v835 = 0u;
							var v836 = 0u;
							var v837 = 0u;
							var v838 = 0u;
							var v839 = 0u;
							var v840 = 0u;
							var v841 = 0u;
							loop {
								let v842 = v835;
								let v843 = v836;
								let v844 = v837;
								let v845 = v838;
								let v846 = v839;
								let v847 = v840;
								let v848 = v841;
								let v849 = (v848 / 6u);
								var v850 = v847;
								var v851 = v846;
								var v852 = v845;
								var v853 = v844;
								var v854 = v843;
								var v855 = v842;
								if ((v849 * 4294967290u) == (0u - v848)) {
									let v856 = v833 + (v849 * v827);
									let v857 = neighbors_[v856 * 4u];
									let v858 = neighbors_[v856 * 4u + 1u];
									let v859 = neighbors_[v856 * 4u + 2u];
									let v860 = neighbors_[v856 * 4u + 3u];
									var v861 = 0u;
									if v828 {
										let v862 = v834 + ((v849 + v829) * v827);
										let v863 = neighbors_[v862];
										v861 = v863;
									}
									let v864 = (v857 & 2097151u);
									let v865 = (rotate_in(v858, v857, 11u) & 2097151u);
									let v866 = (v858 >> 10u);
									let v867 = (v859 & 2097151u);
									let v868 = (rotate_in(v860, v859, 11u) & 2097151u);
									let v869 = (v860 >> 10u);
									var v870 = v864;
									var v871 = v865;
									var v872 = v866;
									var v873 = v867;
									var v874 = v868;
									var v875 = v869;
									if (v861 != 0u) {
										v870 = (((v861 << 21u) & 31457280u) | v864);
										v871 = (((v861 << 17u) & 31457280u) | v865);
										v872 = (((v861 << 13u) & 31457280u) | v866);
										v873 = (((v861 << 9u) & 31457280u) | v867);
										v874 = (((v861 << 5u) & 31457280u) | v868);
										v875 = (((v861 << 1u) & 31457280u) | v869);
									}
									v850 = v870;
									v851 = v871;
									v852 = v872;
									v853 = v873;
									v854 = v874;
									v855 = v875;
								}
								let v876 = v12 + v850;
								let v877 = u32(atomicLoad(&motion_[v876 * 4u + 3u]));
								if ((v877 & v824) == 0u) {
									let v878 = v830 + v850;
									let v879 = point_[v878];
									let v880 = point_[v831];
									let v881 = (bitcast<f32>(v879.x) - bitcast<f32>(v880.x));
									let v882 = (bitcast<f32>(v879.y) - bitcast<f32>(v880.y));
									let v883 = (bitcast<f32>(v879.z) - bitcast<f32>(v880.z));
									var v884 = true;
									if v825 {
										var v885 = 0u;
										var v886 = false;
										var v887 = bool();
										loop {
											let v888 = v885;
											let v889 = v886;
											let v890 = v819 + (v888 * v818) * 2u;
											let v891 = contacts_[v890];
											let v892 = bitcast<f32>(v891.w);
											var v893 = v889;
											if (v892 > 0f) {
												let v894 = contacts_[v890];
												v893 = (v889 | ((v892 + ((v883 * bitcast<f32>(v894.z)) + ((v882 * bitcast<f32>(v894.y)) + (v881 * bitcast<f32>(v894.x))))) < 0f));
											}
											let v895 = (v888 + 1u);
											if (v895 == v817) {
												v887 = (!v893);
												break;
											}
											else {
												v885 = v895;
												v886 = v893;
												continue;
											}
										}
										v884 = v887;
									}
									if v884 {
										var v896 = 0u;
										var v897 = 0u;
										var v898 = 0u;
										if v816 {
											let v899 = v815 * 2u + v850;
											let v900 = v832 + v850 * 2u;
											let v901 = nearby_[v899];
											v896 = v901.x;
											v897 = v827;
											v898 = v900;
										}
										let v902 = (-v882);
										var v903 = true;
										if (v896 != 0u) {
											var v904 = 0u;
											var v905 = false;
											var v906 = bool();
											loop {
												let v907 = v904;
												let v908 = v905;
												let v909 = v898 + (v907 * v897) * 2u;
												let v910 = contacts_[v909];
												let v911 = bitcast<f32>(v910.w);
												var v912 = v908;
												if (v911 > 0f) {
													let v913 = contacts_[v909];
													v912 = (v908 | ((v911 + (((bitcast<f32>(v913.y) * v902) - (v881 * bitcast<f32>(v913.x))) - (v883 * bitcast<f32>(v913.z)))) < 0f));
												}
												let v914 = (v907 + 1u);
												if (v914 == v896) {
													v906 = (!v912);
													break;
												}
												else {
													v904 = v914;
													v905 = v912;
													continue;
												}
											}
											v903 = v906;
										}
										if v903 {
											atomicOr(&motion_[v876 * 4u + 3u], u32(536870912u));
										}
									}
								}
								let v915 = (v848 + 1u);
								if (v915 == v18) {
									break;
								}
								else {
									v835 = v6;
									v836 = v855;
									v837 = v854;
									v838 = v853;
									v839 = v852;
									v840 = v851;
									v841 = v915;
									continue;
								}
							}
						}
						v813 = true;
					}
					v180 = v813;
				}
				if v180 {
					atomicOr(&motion_[v13 * 4u + 3u], u32(536870912u));
				}
			}
		}
	}
}
