@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(38) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(39) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> neighborhood_: array<vec4u>;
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
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			var v14 = true;
			if (materials_[v13 + 4u].x != 0u) {
				let v15 = signature_[20u].x;
				let v16 = v15 + v6;
				let v17 = 0u * 0x01010101u;
				neighborhood_[v16] = vec4u(v17, v17, v17, v17);
				v14 = false;
			}
			if v14 {
				let v18 = signature_[17u].z;
				let v19 = v18 + v6;
				let v20 = point_[v19];
				let v21 = bitcast<f32>(v20.x);
				let v22 = bitcast<f32>(v20.y);
				let v23 = bitcast<f32>(v20.z);
				let v24 = signature_[15u].z;
				let v25 = v24 * 4u + v6;
				let v26 = neighbor_count_[v25];
				var v27 = true;
				if (v26 != 1073741824u) {
					let v28 = bitcast<f32>(signature_[0u].z);
					let v29 = (1f / (v28 * 4.4f));
					let v30 = select((v26 & 1073741823u), 0u, (v26 == 4294967295u));
					let v31 = signature_[15u].x;
					let v32 = v31 + v6;
					let v33 = neighbors_[v32 * 4u];
					let v34 = neighbors_[v32 * 4u + 1u];
					let v35 = neighbors_[v32 * 4u + 2u];
					let v36 = neighbors_[v32 * 4u + 3u];
					let v37 = signature_[16u].z;
					let v38 = (v37 > 2097152u);
					var v39 = 0u;
					if v38 {
						let v40 = v31 + u32(i32(((v37 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
						let v41 = v40 * 4u + v6;
						let v42 = neighbors_[v41];
						v39 = v42;
					}
					var v43 = 0u;
					var v44 = 0f;
					if (v30 != 0u) {
						let v45 = (((signature_[16u].x + 5u) / 6u) << 2u);
						let v46 = (signature_[9u].z != 0u);
						let v47 = ((v30 + 4294967295u) / 6u);
						let v48 = (v47 + 1u);
						let v49 = v31 * 4u + v6;
						var v50 = v36;
						var v51 = v35;
						var v52 = v34;
						var v53 = v33;
						var v54 = 0u;
						var v55 = 1u;
						var v56 = v39;
						var v57 = 0f;
						var v58 = f32();
						loop {
							let v59 = v50;
							let v60 = v51;
							let v61 = v52;
							let v62 = v53;
							let v63 = v54;
							let v64 = v55;
							let v65 = v56;
							let v66 = v57;
							let v67 = (v62 & 2097151u);
							let v68 = (rotate_in(v61, v62, 11u) & 2097151u);
							let v69 = (v61 >> 10u);
							let v70 = (v60 & 2097151u);
							let v71 = (rotate_in(v59, v60, 11u) & 2097151u);
							let v72 = (v59 >> 10u);
							var v73 = v67;
							var v74 = v68;
							var v75 = v69;
							var v76 = v70;
							var v77 = v71;
							var v78 = v72;
							if (v65 != 0u) {
								v73 = (((v65 << 21u) & 31457280u) | v67);
								v74 = (((v65 << 17u) & 31457280u) | v68);
								v75 = (((v65 << 13u) & 31457280u) | v69);
								v76 = (((v65 << 9u) & 31457280u) | v70);
								v77 = (((v65 << 5u) & 31457280u) | v71);
								v78 = (((v65 << 1u) & 31457280u) | v72);
							}
							let v79 = (v63 + 6u);
							var v80 = v59;
							var v81 = v60;
							var v82 = v61;
							var v83 = v62;
							var v84 = v65;
							if (v79 < v30) {
								let v85 = v32 + (v64 * v37);
								let v86 = neighbors_[v85 * 4u];
								let v87 = neighbors_[v85 * 4u + 1u];
								let v88 = neighbors_[v85 * 4u + 2u];
								let v89 = neighbors_[v85 * 4u + 3u];
								var v90 = 0u;
								if v38 {
									let v91 = v49 + ((v64 + v45) * v37);
									let v92 = neighbors_[v91];
									v90 = v92;
								}
								v80 = v89;
								v81 = v88;
								v82 = v87;
								v83 = v86;
								v84 = v90;
							}
							let v93 = v18 + v73;
							let v94 = point_[v93];
							let v95 = (v29 * (bitcast<f32>(v94.x) - v21));
							let v96 = (v29 * (bitcast<f32>(v94.y) - v22));
							let v97 = (v29 * (bitcast<f32>(v94.z) - v23));
							let v98 = max((1f - (((v95 * v95) + (v96 * v96)) + (v97 * v97))), 0f);
							let v99 = (v98 * (v98 * v98));
							var v100 = 1f;
							if v46 {
								let v101 = v9 + v73;
								let v102 = motion_[v101];
								let v103 = v12 + ((v102.w >> 24u) & 15u) * 6u;
								v100 = bitcast<f32>(materials_[v103].x);
							}
							let v104 = (v66 + (v99 * v100));
							let v105 = v18 + v74;
							let v106 = point_[v105];
							let v107 = (v29 * (bitcast<f32>(v106.x) - v21));
							let v108 = (v29 * (bitcast<f32>(v106.y) - v22));
							let v109 = (v29 * (bitcast<f32>(v106.z) - v23));
							let v110 = max((1f - (((v107 * v107) + (v108 * v108)) + (v109 * v109))), 0f);
							let v111 = (v110 * (v110 * v110));
							var v112 = 1f;
							if v46 {
								let v113 = v9 + v74;
								let v114 = motion_[v113];
								let v115 = v12 + ((v114.w >> 24u) & 15u) * 6u;
								v112 = bitcast<f32>(materials_[v115].x);
							}
							let v116 = (v104 + (v111 * v112));
							let v117 = v18 + v75;
							let v118 = point_[v117];
							let v119 = (v29 * (bitcast<f32>(v118.x) - v21));
							let v120 = (v29 * (bitcast<f32>(v118.y) - v22));
							let v121 = (v29 * (bitcast<f32>(v118.z) - v23));
							let v122 = max((1f - (((v119 * v119) + (v120 * v120)) + (v121 * v121))), 0f);
							let v123 = (v122 * (v122 * v122));
							var v124 = 1f;
							if v46 {
								let v125 = v9 + v75;
								let v126 = motion_[v125];
								let v127 = v12 + ((v126.w >> 24u) & 15u) * 6u;
								v124 = bitcast<f32>(materials_[v127].x);
							}
							let v128 = (v116 + (v123 * v124));
							let v129 = v18 + v76;
							let v130 = point_[v129];
							let v131 = (v29 * (bitcast<f32>(v130.x) - v21));
							let v132 = (v29 * (bitcast<f32>(v130.y) - v22));
							let v133 = (v29 * (bitcast<f32>(v130.z) - v23));
							let v134 = max((1f - (((v131 * v131) + (v132 * v132)) + (v133 * v133))), 0f);
							let v135 = (v134 * (v134 * v134));
							var v136 = 1f;
							if v46 {
								let v137 = v9 + v76;
								let v138 = motion_[v137];
								let v139 = v12 + ((v138.w >> 24u) & 15u) * 6u;
								v136 = bitcast<f32>(materials_[v139].x);
							}
							let v140 = (v128 + (v135 * v136));
							let v141 = v18 + v77;
							let v142 = point_[v141];
							let v143 = (v29 * (bitcast<f32>(v142.x) - v21));
							let v144 = (v29 * (bitcast<f32>(v142.y) - v22));
							let v145 = (v29 * (bitcast<f32>(v142.z) - v23));
							let v146 = max((1f - (((v143 * v143) + (v144 * v144)) + (v145 * v145))), 0f);
							let v147 = (v146 * (v146 * v146));
							var v148 = 1f;
							if v46 {
								let v149 = v9 + v77;
								let v150 = motion_[v149];
								let v151 = v12 + ((v150.w >> 24u) & 15u) * 6u;
								v148 = bitcast<f32>(materials_[v151].x);
							}
							let v152 = (v140 + (v147 * v148));
							let v153 = v18 + v78;
							let v154 = point_[v153];
							let v155 = (v29 * (bitcast<f32>(v154.x) - v21));
							let v156 = (v29 * (bitcast<f32>(v154.y) - v22));
							let v157 = (v29 * (bitcast<f32>(v154.z) - v23));
							let v158 = max((1f - (((v155 * v155) + (v156 * v156)) + (v157 * v157))), 0f);
							let v159 = (v158 * (v158 * v158));
							var v160 = 1f;
							if v46 {
								let v161 = v9 + v78;
								let v162 = motion_[v161];
								let v163 = v12 + ((v162.w >> 24u) & 15u) * 6u;
								v160 = bitcast<f32>(materials_[v163].x);
							}
							let v164 = (v152 + (v159 * v160));
							if (v64 == v48) {
								v58 = v164;
								break;
							}
							else {
								v50 = v80;
								v51 = v81;
								v52 = v82;
								v53 = v83;
								v54 = v79;
								v55 = (v64 + 1u);
								v56 = v84;
								v57 = v164;
								continue;
							}
						}
						v43 = ((v47 * 6u) + 6u);
						v44 = v58;
					}
					let v165 = (select(0.2613233f, 0.1451009f, (signature_[2u].z == 0u)) * max((v44 + (1f - f32((v43 - v30)))), 1f));
					let v166 = (v28 * 3.2f);
					var v167 = 0u;
					if (signature_[8u].z != 0u) {
						let v168 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v169 = bitcast<f32>(signature_[6u].z);
						let v170 = bitcast<f32>(signature_[6u].w);
						let v171 = bitcast<f32>(signature_[7u].x);
						let v172 = (((v169 * v169) + (v170 * v170)) + (v171 * v171));
						var v173 = f32();
						var v174 = f32();
						var v175 = f32();
						var v176 = f32();
						var v177 = f32();
						var v178 = f32();
						var v179 = f32();
						var v180 = f32();
						var v181 = f32();
						var v182 = true;
						if (!((abs(v168) * v172) < 1e-20f)) {
							let v183 = sqrt(v172);
							let v184 = (v183 * (-v168));
							let v185 = (1f / v183);
							let v186 = (v169 * v185);
							let v187 = (v170 * v185);
							let v188 = (v171 * v185);
							let v189 = (abs(v184) < 0.03f);
							var v190 = f32();
							var v191 = true;
							if (!v189) {
								v190 = sin(v184);
								v191 = false;
							}
							var v192 = v190;
							if v191 {
								v192 = (v184 * (1f - ((v184 * v184) / 6f)));
							}
							let v193 = select((1f - cos(v184)), (v184 * (v192 * 0.5f)), v189);
							let v194 = bitcast<f32>(signature_[2u].w);
							let v195 = bitcast<f32>(signature_[3u].x);
							let v196 = bitcast<f32>(signature_[3u].y);
							let v197 = ((v187 * v196) - (v188 * v195));
							let v198 = ((v188 * v194) - (v186 * v196));
							let v199 = ((v186 * v195) - (v187 * v194));
							let v200 = bitcast<f32>(signature_[3u].z);
							let v201 = bitcast<f32>(signature_[3u].w);
							let v202 = bitcast<f32>(signature_[4u].x);
							let v203 = ((v187 * v202) - (v188 * v201));
							let v204 = ((v188 * v200) - (v186 * v202));
							let v205 = ((v186 * v201) - (v187 * v200));
							let v206 = bitcast<f32>(signature_[4u].y);
							let v207 = bitcast<f32>(signature_[4u].z);
							let v208 = bitcast<f32>(signature_[4u].w);
							let v209 = ((v187 * v208) - (v188 * v207));
							let v210 = ((v188 * v206) - (v186 * v208));
							let v211 = ((v186 * v207) - (v187 * v206));
							v173 = ((v208 + (v192 * v211)) + (v193 * ((v186 * v210) - (v187 * v209))));
							v174 = ((v207 + (v192 * v210)) + (v193 * ((v188 * v209) - (v186 * v211))));
							v175 = ((v206 + (v192 * v209)) + (v193 * ((v187 * v211) - (v188 * v210))));
							v176 = ((v202 + (v192 * v205)) + (v193 * ((v186 * v204) - (v187 * v203))));
							v177 = ((v201 + (v192 * v204)) + (v193 * ((v188 * v203) - (v186 * v205))));
							v178 = ((v200 + (v192 * v203)) + (v193 * ((v187 * v205) - (v188 * v204))));
							v179 = ((v194 + (v192 * v197)) + (v193 * ((v187 * v199) - (v188 * v198))));
							v180 = ((v195 + (v192 * v198)) + (v193 * ((v188 * v197) - (v186 * v199))));
							v181 = ((v196 + (v192 * v199)) + (v193 * ((v186 * v198) - (v187 * v197))));
							v182 = false;
						}
						var v212 = v181;
						var v213 = v180;
						var v214 = v179;
						var v215 = v178;
						var v216 = v177;
						var v217 = v176;
						var v218 = v175;
						var v219 = v174;
						var v220 = v173;
						if v182 {
							v212 = bitcast<f32>(signature_[3u].y);
							v213 = bitcast<f32>(signature_[3u].x);
							v214 = bitcast<f32>(signature_[2u].w);
							v215 = bitcast<f32>(signature_[3u].z);
							v216 = bitcast<f32>(signature_[3u].w);
							v217 = bitcast<f32>(signature_[4u].x);
							v218 = bitcast<f32>(signature_[4u].y);
							v219 = bitcast<f32>(signature_[4u].z);
							v220 = bitcast<f32>(signature_[4u].w);
						}
						let v221 = (v21 - (bitcast<f32>(signature_[5u].x) - (v168 * bitcast<f32>(signature_[5u].w))));
						let v222 = (v22 - (bitcast<f32>(signature_[5u].y) - (v168 * bitcast<f32>(signature_[6u].x))));
						let v223 = (v23 - (bitcast<f32>(signature_[5u].z) - (v168 * bitcast<f32>(signature_[6u].y))));
						let v224 = (((v214 * v221) + (v213 * v222)) + (v212 * v223));
						let v225 = (((v215 * v221) + (v216 * v222)) + (v217 * v223));
						let v226 = (((v218 * v221) + (v219 * v222)) + (v220 * v223));
						let v227 = (bitcast<f32>(signature_[7u].y) - v166);
						let v228 = (bitcast<f32>(signature_[7u].z) - v166);
						let v229 = (bitcast<f32>(signature_[7u].w) - v166);
						var v230 = 0u;
						if (max(max((abs(v224) - v227), (abs(v225) - v228)), (abs(v226) - v229)) > 0f) {
							let v231 = ((((select(0u, 2u, (v225 > v228)) | u32((v225 < (-v228)))) << 2u) | (select(0u, 2u, (v224 > v227)) | u32((v224 < (-v227))))) | ((select(0u, 2u, (v226 > v229)) | u32((v226 < (-v229)))) << 4u));
							v230 = v231;
						}
						v167 = v230;
					}
					let v232 = signature_[19u].x;
					var v233 = 0u;
					var v234 = 0u;
					var v235 = 0u;
					if (signature_[19u].y != 0u) {
						let v236 = signature_[19u].z;
						let v237 = v236 + v6 * 2u;
						let v238 = v232 * 2u + v6;
						let v239 = nearby_[v238];
						v233 = (vec2u(v239.x, v239.y).x & 15u);
						v234 = v37;
						v235 = v237;
					}
					var v240 = 0u;
					var v241 = 0u;
					var v242 = 0u;
					if ((v233 | v167) != 0u) {
						var v243 = 0u;
						if (v167 != 0u) {
							let v244 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v245 = bitcast<f32>(signature_[6u].z);
							let v246 = bitcast<f32>(signature_[6u].w);
							let v247 = bitcast<f32>(signature_[7u].x);
							let v248 = (((v245 * v245) + (v246 * v246)) + (v247 * v247));
							var v249 = f32();
							var v250 = f32();
							var v251 = f32();
							var v252 = f32();
							var v253 = f32();
							var v254 = f32();
							var v255 = f32();
							var v256 = f32();
							var v257 = f32();
							var v258 = true;
							if (!((abs(v244) * v248) < 1e-20f)) {
								let v259 = sqrt(v248);
								let v260 = (v259 * (-v244));
								let v261 = (1f / v259);
								let v262 = (v245 * v261);
								let v263 = (v246 * v261);
								let v264 = (v247 * v261);
								let v265 = (abs(v260) < 0.03f);
								var v266 = f32();
								var v267 = true;
								if (!v265) {
									v266 = sin(v260);
									v267 = false;
								}
								var v268 = v266;
								if v267 {
									v268 = (v260 * (1f - ((v260 * v260) / 6f)));
								}
								let v269 = select((1f - cos(v260)), (v260 * (v268 * 0.5f)), v265);
								let v270 = bitcast<f32>(signature_[2u].w);
								let v271 = bitcast<f32>(signature_[3u].x);
								let v272 = bitcast<f32>(signature_[3u].y);
								let v273 = ((v263 * v272) - (v264 * v271));
								let v274 = ((v264 * v270) - (v262 * v272));
								let v275 = ((v262 * v271) - (v263 * v270));
								let v276 = bitcast<f32>(signature_[3u].z);
								let v277 = bitcast<f32>(signature_[3u].w);
								let v278 = bitcast<f32>(signature_[4u].x);
								let v279 = ((v263 * v278) - (v264 * v277));
								let v280 = ((v264 * v276) - (v262 * v278));
								let v281 = ((v262 * v277) - (v263 * v276));
								let v282 = bitcast<f32>(signature_[4u].y);
								let v283 = bitcast<f32>(signature_[4u].z);
								let v284 = bitcast<f32>(signature_[4u].w);
								let v285 = ((v263 * v284) - (v264 * v283));
								let v286 = ((v264 * v282) - (v262 * v284));
								let v287 = ((v262 * v283) - (v263 * v282));
								v249 = ((v284 + (v268 * v287)) + (v269 * ((v262 * v286) - (v263 * v285))));
								v250 = ((v283 + (v268 * v286)) + (v269 * ((v264 * v285) - (v262 * v287))));
								v251 = ((v282 + (v268 * v285)) + (v269 * ((v263 * v287) - (v264 * v286))));
								v252 = ((v278 + (v268 * v281)) + (v269 * ((v262 * v280) - (v263 * v279))));
								v253 = ((v277 + (v268 * v280)) + (v269 * ((v264 * v279) - (v262 * v281))));
								v254 = ((v276 + (v268 * v279)) + (v269 * ((v263 * v281) - (v264 * v280))));
								v255 = ((v270 + (v268 * v273)) + (v269 * ((v263 * v275) - (v264 * v274))));
								v256 = ((v271 + (v268 * v274)) + (v269 * ((v264 * v273) - (v262 * v275))));
								v257 = ((v272 + (v268 * v275)) + (v269 * ((v262 * v274) - (v263 * v273))));
								v258 = false;
							}
							var v288 = v257;
							var v289 = v256;
							var v290 = v255;
							var v291 = v254;
							var v292 = v253;
							var v293 = v252;
							var v294 = v251;
							var v295 = v250;
							var v296 = v249;
							if v258 {
								v288 = bitcast<f32>(signature_[3u].y);
								v289 = bitcast<f32>(signature_[3u].x);
								v290 = bitcast<f32>(signature_[2u].w);
								v291 = bitcast<f32>(signature_[3u].z);
								v292 = bitcast<f32>(signature_[3u].w);
								v293 = bitcast<f32>(signature_[4u].x);
								v294 = bitcast<f32>(signature_[4u].y);
								v295 = bitcast<f32>(signature_[4u].z);
								v296 = bitcast<f32>(signature_[4u].w);
							}
							let v297 = (v21 - (bitcast<f32>(signature_[5u].x) - (v244 * bitcast<f32>(signature_[5u].w))));
							let v298 = (v22 - (bitcast<f32>(signature_[5u].y) - (v244 * bitcast<f32>(signature_[6u].x))));
							let v299 = (v23 - (bitcast<f32>(signature_[5u].z) - (v244 * bitcast<f32>(signature_[6u].y))));
							let v300 = (((v290 * v297) + (v289 * v298)) + (v288 * v299));
							let v301 = (((v291 * v297) + (v292 * v298)) + (v293 * v299));
							let v302 = (((v294 * v297) + (v295 * v298)) + (v296 * v299));
							let v303 = bitcast<f32>(signature_[7u].y);
							let v304 = bitcast<f32>(signature_[7u].z);
							let v305 = bitcast<f32>(signature_[7u].w);
							var v306 = v167;
							var v307 = 0u;
							var v308 = u32();
							loop {
								let v309 = v306;
								let v310 = v307;
								let v311 = countTrailingZeros(v309);
								let v312 = select(0f, 1f, (v311 < 2u));
								let v313 = select(0f, 1f, ((v311 & 30u) == 2u));
								let v314 = select(0f, 1f, (v311 > 3u));
								let v315 = ((v311 & 1u) == 0u);
								let v316 = select((-v314), v314, v315);
								let v317 = select((-v313), v313, v315);
								let v318 = select((-v312), v312, v315);
								let v319 = (((v305 * v314) + ((v303 * v312) + (v304 * v313))) + ((v302 * v316) + ((v300 * v318) + (v301 * v317))));
								let v320 = ((v294 * v316) + ((v290 * v318) + (v291 * v317)));
								let v321 = ((v295 * v316) + ((v289 * v318) + (v292 * v317)));
								let v322 = ((v296 * v316) + ((v288 * v318) + (v293 * v317)));
								var v323 = 0u;
								if (v310 != 0u) {
									var v324 = v310;
									var v325 = u32();
									loop {
										let v326 = v324;
										let v327 = (v326 + 4294967295u);
										let v328 = v327 * 2u;
										let v329 = stack[v328 * 4u + 4u];
										var v330 = v326;
										var v331 = true;
										if (bitcast<f32>(v329) > v319) {
											if (v326 < 5u) {
												let v332 = v326 * 2u;
												let v333 = stack[v328 * 4u + 1u];
												let v334 = stack[v328 * 4u + 2u];
												let v335 = stack[v328 * 4u + 3u];
												let v336 = stack[v328 * 4u + 4u];
												let v337 = stack[v328 * 4u + 5u];
												let v338 = stack[v328 * 4u + 6u];
												let v339 = stack[v328 * 4u + 7u];
												let v340 = stack[v328 * 4u + 8u];
												stack[v332 * 4u + 1u] = v333;
												stack[v332 * 4u + 2u] = v334;
												stack[v332 * 4u + 3u] = v335;
												stack[v332 * 4u + 4u] = v336;
												stack[v332 * 4u + 5u] = v337;
												stack[v332 * 4u + 6u] = v338;
												stack[v332 * 4u + 7u] = v339;
												stack[v332 * 4u + 8u] = v340;
											}
											v330 = 0u;
											v331 = (v327 == 0u);
										}
										if v331 {
											v325 = v330;
											break;
										}
										else {
											v324 = v327;
											continue;
										}
									}
									v323 = v325;
								}
								if (v323 < 5u) {
									let v341 = v323 * 2u;
									stack[v341 * 4u + 1u] = bitcast<u32>(v320);
									stack[v341 * 4u + 2u] = bitcast<u32>(v321);
									stack[v341 * 4u + 3u] = bitcast<u32>(v322);
									stack[v341 * 4u + 4u] = bitcast<u32>(v319);
									stack[v341 * 4u + 5u] = 1065353216u;
									stack[v341 * 4u + 6u] = 4294967295u;
									stack[v341 * 4u + 7u] = 0u;
									stack[v341 * 4u + 8u] = 2137108966u;
								}
								let v342 = (min(v310, 4u) + 1u);
								let v343 = ((v309 + 4294967295u) & v309);
								if (v343 == 0u) {
									v308 = v342;
									break;
								}
								else {
									v306 = v343;
									v307 = v342;
									continue;
								}
							}
							v243 = v308;
						}
						var v344 = v243;
						if (v233 != 0u) {
							let v345 = (v233 != 1u);
							let v346 = signature_[13u].x;
							var v347 = 0u;
							var v348 = v243;
							var v349 = u32();
							loop {
								let v350 = v347;
								let v351 = v348;
								let v352 = v235 + (v350 * v234) * 2u;
								let v353 = contacts_[v352];
								let v354 = bitcast<f32>(v353.x);
								let v355 = bitcast<f32>(v353.y);
								let v356 = bitcast<f32>(v353.z);
								let v357 = bitcast<f32>(v353.w);
								let v358 = contacts_[v352 + 1u];
								let v359 = bitcast<f32>(v358.x);
								let v360 = bitcast<f32>(v358.y);
								let v361 = bitcast<f32>(v358.z);
								let v362 = (v358.w & 4095u);
								var v363 = 0f;
								if v345 {
									let v364 = v346 + v362 * 27u;
									let v365 = colliders_[v364 + 26u];
									v363 = ((bitcast<f32>(v365.y) + bitcast<f32>(v365.z)) + bitcast<f32>(v365.w));
								}
								let v366 = (v358.w >> 12u);
								let v367 = (((v359 * v359) + (v360 * v360)) + (v361 * v361));
								let v368 = (v367 > 0f);
								let v369 = (((v354 * v359) + (v355 * v360)) + (v356 * v361));
								let v370 = ((v369 < 0f) & ((v369 * v369) > (v367 * 0.85f)));
								let v371 = select(3e+38f, v363, (v363 > 0f));
								var v372 = 0u;
								if (v351 != 0u) {
									var v373 = v351;
									var v374 = u32();
									loop {
										let v375 = v373;
										let v376 = (v375 + 4294967295u);
										let v377 = v376 * 2u;
										let v378 = stack[v377 * 4u + 4u];
										var v379 = v375;
										var v380 = true;
										if (bitcast<f32>(v378) > v357) {
											if (v375 < 5u) {
												let v381 = v375 * 2u;
												let v382 = stack[v377 * 4u + 1u];
												let v383 = stack[v377 * 4u + 2u];
												let v384 = stack[v377 * 4u + 3u];
												let v385 = stack[v377 * 4u + 4u];
												let v386 = stack[v377 * 4u + 5u];
												let v387 = stack[v377 * 4u + 6u];
												let v388 = stack[v377 * 4u + 7u];
												let v389 = stack[v377 * 4u + 8u];
												stack[v381 * 4u + 1u] = v382;
												stack[v381 * 4u + 2u] = v383;
												stack[v381 * 4u + 3u] = v384;
												stack[v381 * 4u + 4u] = v385;
												stack[v381 * 4u + 5u] = v386;
												stack[v381 * 4u + 6u] = v387;
												stack[v381 * 4u + 7u] = v388;
												stack[v381 * 4u + 8u] = v389;
											}
											v379 = 0u;
											v380 = (v376 == 0u);
										}
										if v380 {
											v374 = v379;
											break;
										}
										else {
											v373 = v376;
											continue;
										}
									}
									v372 = v374;
								}
								if (v372 < 5u) {
									let v390 = v372 * 2u;
									stack[v390 * 4u + 1u] = bitcast<u32>(v354);
									stack[v390 * 4u + 2u] = bitcast<u32>(v355);
									stack[v390 * 4u + 3u] = bitcast<u32>(v356);
									stack[v390 * 4u + 4u] = bitcast<u32>(v357);
									stack[v390 * 4u + 5u] = 1065353216u;
									stack[v390 * 4u + 6u] = v362;
									stack[v390 * 4u + 7u] = ((select(0u, 1048576u, v368) | v366) | select(0u, 2097152u, v370));
									stack[v390 * 4u + 8u] = bitcast<u32>(v371);
								}
								let v391 = (min(v351, 4u) + 1u);
								let v392 = (v350 + 1u);
								if (v392 == v233) {
									v349 = v391;
									break;
								}
								else {
									v347 = v392;
									v348 = v391;
									continue;
								}
							}
							v344 = v349;
						}
						let v393 = (v344 > 1u);
						if ((v233 != 0u) & v393) {
							var v394 = 0u;
							loop {
								let v395 = v394;
								let v396 = v395 * 2u;
								let v397 = stack[v396 * 4u + 4u];
								stack[v395 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v397));
								let v398 = stack[v396 * 4u + 1u];
								let v399 = stack[v396 * 4u + 2u];
								let v400 = stack[v396 * 4u + 3u];
								stack[v395 * 4u + 42u] = v398;
								stack[v395 * 4u + 43u] = v399;
								stack[v395 * 4u + 44u] = v400;
								let v401 = (v395 + 1u);
								if (v401 == v344) {
									break;
								}
								else {
									v394 = v401;
									continue;
								}
							}
							let v402 = stack[41u];
							let v403 = bitcast<f32>(v402);
							var v404 = 0u;
							loop {
								let v405 = v404;
								let v406 = stack[v405 * 4u + 41u];
								let v407 = stack[v405 * 4u + 42u];
								let v408 = bitcast<f32>(v407);
								let v409 = stack[v405 * 4u + 43u];
								let v410 = bitcast<f32>(v409);
								let v411 = stack[v405 * 4u + 44u];
								let v412 = bitcast<f32>(v411);
								var v413 = v412;
								var v414 = v410;
								var v415 = v408;
								var v416 = bitcast<f32>(v406);
								var v417 = 0u;
								var v418 = f32();
								var v419 = f32();
								var v420 = f32();
								var v421 = f32();
								loop {
									let v422 = v413;
									let v423 = v414;
									let v424 = v415;
									let v425 = v416;
									let v426 = v417;
									let v427 = stack[v426 * 4u + 42u];
									let v428 = bitcast<f32>(v427);
									let v429 = stack[v426 * 4u + 43u];
									let v430 = bitcast<f32>(v429);
									let v431 = stack[v426 * 4u + 44u];
									let v432 = bitcast<f32>(v431);
									let v433 = min(max((((((v408 * v428) + (v410 * v430)) + (v412 * v432)) + (-0.42f)) * 16.666666f), 0f), 1f);
									var v434 = v425;
									var v435 = v424;
									var v436 = v423;
									var v437 = v422;
									if (!((v426 == v405) | (v433 == 0f))) {
										let v438 = stack[v426 * 4u + 41u];
										let v439 = bitcast<f32>(v438);
										let v440 = (max((v403 * (1f - (((v424 * v428) + (v423 * v430)) + (v422 * v432)))), 0f) + 1e-09f);
										let v441 = min(max(((((v425 - v439) * 0.5f) / v440) + 0.5f), 0f), 1f);
										let v442 = (v433 * v441);
										let v443 = (v424 + ((v428 - v424) * v442));
										let v444 = (v423 + ((v430 - v423) * v442));
										let v445 = (v422 + ((v432 - v422) * v442));
										let v446 = inverseSqrt((((v445 * v445) + ((v443 * v443) + (v444 * v444))) + 1e-30f));
										v434 = (v425 + (v442 * ((v439 - v425) - (v440 * (1f - v441)))));
										v435 = (v446 * v443);
										v436 = (v446 * v444);
										v437 = (v446 * v445);
									}
									let v447 = (v426 + 1u);
									if (v447 == v344) {
										v418 = v434;
										v419 = v435;
										v420 = v436;
										v421 = v437;
										break;
									}
									else {
										v413 = v437;
										v414 = v436;
										v415 = v435;
										v416 = v434;
										v417 = v447;
										continue;
									}
								}
								let v448 = v405 * 2u;
								stack[v448 * 4u + 4u] = bitcast<u32>(v418);
								stack[v448 * 4u + 1u] = bitcast<u32>(v419);
								stack[v448 * 4u + 2u] = bitcast<u32>(v420);
								stack[v448 * 4u + 3u] = bitcast<u32>(v421);
								let v449 = (v405 + 1u);
								if (v449 == v344) {
									break;
								}
								else {
									v404 = v449;
									continue;
								}
							}
						}
						if v393 {
							var v450 = 1u;
							loop {
								let v451 = v450;
								let v452 = v451 * 2u;
								let v453 = stack[v452 * 4u + 5u];
								let v454 = stack[v452 * 4u + 1u];
								let v455 = bitcast<f32>(v454);
								let v456 = stack[v452 * 4u + 2u];
								let v457 = bitcast<f32>(v456);
								let v458 = stack[v452 * 4u + 3u];
								let v459 = bitcast<f32>(v458);
								var v460 = bitcast<f32>(v453);
								var v461 = 0u;
								var v462 = f32();
								loop {
									let v463 = v460;
									let v464 = v461;
									let v465 = v464 * 2u;
									let v466 = stack[v465 * 4u + 1u];
									let v467 = stack[v465 * 4u + 2u];
									let v468 = stack[v465 * 4u + 3u];
									let v469 = (v463 * (1f - min(max((((((v455 * bitcast<f32>(v466)) + (v457 * bitcast<f32>(v467))) + (v459 * bitcast<f32>(v468))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v470 = (v464 + 1u);
									if (v470 == v451) {
										v462 = v469;
										break;
									}
									else {
										v460 = v469;
										v461 = v470;
										continue;
									}
								}
								stack[v452 * 4u + 5u] = bitcast<u32>(v462);
								let v471 = (v451 + 1u);
								if (v471 == v344) {
									break;
								}
								else {
									v450 = v471;
									continue;
								}
							}
						}
						var v472 = 0u;
						var v473 = 0u;
						var v474 = 0u;
						if (v344 != 0u) {
							var v475 = 0u;
							var v476 = 0u;
							var v477 = 0u;
							var v478 = 0u;
							var v479 = u32();
							var v480 = u32();
							var v481 = u32();
							loop {
								let v482 = v475;
								let v483 = v476;
								let v484 = v477;
								let v485 = v478;
								let v486 = v482 * 2u;
								let v487 = stack[v486 * 4u + 5u];
								var v488 = v485;
								var v489 = v484;
								var v490 = v483;
								if ((!(bitcast<f32>(v487) < 0.5f)) & (v483 == 0u)) {
									let v491 = stack[v486 * 4u + 4u];
									let v492 = stack[v486 * 4u + 3u];
									let v493 = stack[v486 * 4u + 2u];
									let v494 = stack[v486 * 4u + 1u];
									let v495 = (((u32((min(max(((bitcast<f32>(v492) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v494) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v493) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
									let v496 = ((v495 | (u32((min(max(((((bitcast<f32>(v491) * 0.5f) / v28) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
									let v497 = (v484 != 0u);
									let v498 = (v485 == 0u);
									v488 = select(v485, v496, v498);
									v489 = select(v496, v484, select(v497, true, v498));
									v490 = select(0u, v496, v497);
								}
								let v499 = (v482 + 1u);
								if (v499 == v344) {
									v479 = v488;
									v480 = v489;
									v481 = v490;
									break;
								}
								else {
									v475 = v499;
									v476 = v490;
									v477 = v489;
									v478 = v488;
									continue;
								}
							}
							v472 = v481;
							v473 = v480;
							v474 = v479;
						}
						v240 = v472;
						v241 = v473;
						v242 = v474;
					}
					let v500 = signature_[20u].x;
					let v501 = v500 + v6;
					neighborhood_[v501] = vec4u(v242, v241, v240, bitcast<u32>(v165));
					v27 = false;
				}
				if v27 {
					let v502 = signature_[20u].x;
					let v503 = v502 + v6;
					let v504 = neighborhood_[v503];
					if (bitcast<f32>(v504.w) == 0f) {
						let v505 = state_[v7 + 7u];
						let v506 = state_[v7 + 8u];
						let v507 = bitcast<f32>(signature_[0u].w);
						let v508 = (((v506.x * u32(i32(floor(min(max((v23 * v507), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v21 * v507), (-1e+09f)), 1e+09f))))) + (v506.y * u32(i32(floor(min(max((v22 * v507), (-1e+09f)), 1e+09f))))));
						let v509 = signature_[2u].z;
						let v510 = (v509 != 0u);
						let v511 = u32(v510);
						let v512 = select(3u, 2u, v510);
						let v513 = ((v508 & v505.w) + 4294967295u);
						let v514 = (v505.w + 4294967294u);
						let v515 = signature_[18u].z;
						let v516 = bitcast<f32>(signature_[0u].z);
						let v517 = (1f / (v516 * 4.4f));
						let v518 = (v517 * v517);
						let v519 = select(0.2613233f, 0.1451009f, (v509 == 0u));
						var v520 = 0u;
						var v521 = true;
						var v522 = 0f;
						var v523 = bool();
						var v524 = f32();
						loop {
							let v525 = v520;
							let v526 = v521;
							let v527 = v522;
							let v528 = (v513 + ((v525 + 4294967295u) * v506.y));
							var v529 = v511;
							var v530 = v526;
							var v531 = v527;
							var v532 = bool();
							var v533 = f32();
							loop {
								let v534 = v529;
								let v535 = v530;
								let v536 = v531;
								let v537 = ((v528 + ((v534 + 4294967295u) * v506.x)) & v505.w);
								let v538 = v515 * 4u + v537;
								let v539 = cell_start_[v538];
								var v540 = bool();
								var v541 = f32();
								var v542 = true;
								if (v537 <= v514) {
									let v543 = cell_start_[v538 + 3u];
									let v544 = ((v543 - v539) < 513u);
									let v545 = (v535 & v544);
									var v546 = v536;
									if ((v539 < v543) & v544) {
										var v547 = v539;
										var v548 = v536;
										var v549 = f32();
										loop {
											let v550 = v547;
											let v551 = v548;
											let v552 = v18 + v550;
											let v553 = point_[v552];
											let v554 = (bitcast<f32>(v553.x) - v21);
											let v555 = (bitcast<f32>(v553.y) - v22);
											let v556 = (bitcast<f32>(v553.z) - v23);
											let v557 = max((1f - (v518 * (((v554 * v554) + (v555 * v555)) + (v556 * v556)))), 0f);
											let v558 = v9 + v550;
											let v559 = motion_[v558];
											let v560 = v12 + ((v559.w >> 24u) & 15u) * 6u;
											let v561 = (v551 + (bitcast<f32>(materials_[v560].x) * (v519 * (v557 * (v557 * v557)))));
											let v562 = (v550 + 1u);
											if (v562 == v543) {
												v549 = v561;
												break;
											}
											else {
												v547 = v562;
												v548 = v561;
												continue;
											}
										}
										v546 = v549;
									}
									v540 = v545;
									v541 = v546;
									v542 = false;
								}
								var v563 = v540;
								var v564 = v541;
								if v542 {
									let v565 = (v537 + 1u);
									let v566 = v515 * 4u + v565;
									let v567 = cell_start_[v566];
									let v568 = ((v567 - v539) < 513u);
									let v569 = (v535 & v568);
									var v570 = v536;
									if ((v539 < v567) & v568) {
										var v571 = v539;
										var v572 = v536;
										var v573 = f32();
										loop {
											let v574 = v571;
											let v575 = v572;
											let v576 = v18 + v574;
											let v577 = point_[v576];
											let v578 = (bitcast<f32>(v577.x) - v21);
											let v579 = (bitcast<f32>(v577.y) - v22);
											let v580 = (bitcast<f32>(v577.z) - v23);
											let v581 = max((1f - (v518 * (((v578 * v578) + (v579 * v579)) + (v580 * v580)))), 0f);
											let v582 = v9 + v574;
											let v583 = motion_[v582];
											let v584 = v12 + ((v583.w >> 24u) & 15u) * 6u;
											let v585 = (v575 + (bitcast<f32>(materials_[v584].x) * (v519 * (v581 * (v581 * v581)))));
											let v586 = (v574 + 1u);
											if (v586 == v567) {
												v573 = v585;
												break;
											}
											else {
												v571 = v586;
												v572 = v585;
												continue;
											}
										}
										v570 = v573;
									}
									let v587 = v515 * 4u + (v565 & v505.w);
									let v588 = cell_start_[v587];
									let v589 = cell_start_[v587 + 1u];
									let v590 = ((v589 - v588) < 513u);
									let v591 = (v569 & v590);
									var v592 = v570;
									if ((v588 < v589) & v590) {
										var v593 = v588;
										var v594 = v570;
										var v595 = f32();
										loop {
											let v596 = v593;
											let v597 = v594;
											let v598 = v18 + v596;
											let v599 = point_[v598];
											let v600 = (bitcast<f32>(v599.x) - v21);
											let v601 = (bitcast<f32>(v599.y) - v22);
											let v602 = (bitcast<f32>(v599.z) - v23);
											let v603 = max((1f - (v518 * (((v600 * v600) + (v601 * v601)) + (v602 * v602)))), 0f);
											let v604 = v9 + v596;
											let v605 = motion_[v604];
											let v606 = v12 + ((v605.w >> 24u) & 15u) * 6u;
											let v607 = (v597 + (bitcast<f32>(materials_[v606].x) * (v519 * (v603 * (v603 * v603)))));
											let v608 = (v596 + 1u);
											if (v608 == v589) {
												v595 = v607;
												break;
											}
											else {
												v593 = v608;
												v594 = v607;
												continue;
											}
										}
										v592 = v595;
									}
									let v609 = v515 * 4u + ((v537 + 2u) & v505.w);
									let v610 = cell_start_[v609];
									let v611 = cell_start_[v609 + 1u];
									let v612 = ((v611 - v610) < 513u);
									let v613 = (v591 & v612);
									var v614 = v592;
									if ((v610 < v611) & v612) {
										var v615 = v610;
										var v616 = v592;
										var v617 = f32();
										loop {
											let v618 = v615;
											let v619 = v616;
											let v620 = v18 + v618;
											let v621 = point_[v620];
											let v622 = (bitcast<f32>(v621.x) - v21);
											let v623 = (bitcast<f32>(v621.y) - v22);
											let v624 = (bitcast<f32>(v621.z) - v23);
											let v625 = max((1f - (v518 * (((v622 * v622) + (v623 * v623)) + (v624 * v624)))), 0f);
											let v626 = v9 + v618;
											let v627 = motion_[v626];
											let v628 = v12 + ((v627.w >> 24u) & 15u) * 6u;
											let v629 = (v619 + (bitcast<f32>(materials_[v628].x) * (v519 * (v625 * (v625 * v625)))));
											let v630 = (v618 + 1u);
											if (v630 == v611) {
												v617 = v629;
												break;
											}
											else {
												v615 = v630;
												v616 = v629;
												continue;
											}
										}
										v614 = v617;
									}
									v563 = v613;
									v564 = v614;
								}
								let v631 = (v534 + 1u);
								if (v631 == v512) {
									v532 = v563;
									v533 = v564;
									break;
								}
								else {
									v529 = v631;
									v530 = v563;
									v531 = v564;
									continue;
								}
							}
							let v632 = (v525 + 1u);
							if (v632 == 3u) {
								v523 = v532;
								v524 = v533;
								break;
							}
							else {
								v520 = v632;
								v521 = v532;
								v522 = v533;
								continue;
							}
						}
						let v633 = select(1f, v524, v523);
						let v634 = (v516 * 3.2f);
						var v635 = 0u;
						if (signature_[8u].z != 0u) {
							let v636 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v637 = bitcast<f32>(signature_[6u].z);
							let v638 = bitcast<f32>(signature_[6u].w);
							let v639 = bitcast<f32>(signature_[7u].x);
							let v640 = (((v637 * v637) + (v638 * v638)) + (v639 * v639));
							var v641 = f32();
							var v642 = f32();
							var v643 = f32();
							var v644 = f32();
							var v645 = f32();
							var v646 = f32();
							var v647 = f32();
							var v648 = f32();
							var v649 = f32();
							var v650 = true;
							if (!((abs(v636) * v640) < 1e-20f)) {
								let v651 = sqrt(v640);
								let v652 = (v651 * (-v636));
								let v653 = (1f / v651);
								let v654 = (v637 * v653);
								let v655 = (v638 * v653);
								let v656 = (v639 * v653);
								let v657 = (abs(v652) < 0.03f);
								var v658 = f32();
								var v659 = true;
								if (!v657) {
									v658 = sin(v652);
									v659 = false;
								}
								var v660 = v658;
								if v659 {
									v660 = (v652 * (1f - ((v652 * v652) / 6f)));
								}
								let v661 = select((1f - cos(v652)), (v652 * (v660 * 0.5f)), v657);
								let v662 = bitcast<f32>(signature_[2u].w);
								let v663 = bitcast<f32>(signature_[3u].x);
								let v664 = bitcast<f32>(signature_[3u].y);
								let v665 = ((v655 * v664) - (v656 * v663));
								let v666 = ((v656 * v662) - (v654 * v664));
								let v667 = ((v654 * v663) - (v655 * v662));
								let v668 = bitcast<f32>(signature_[3u].z);
								let v669 = bitcast<f32>(signature_[3u].w);
								let v670 = bitcast<f32>(signature_[4u].x);
								let v671 = ((v655 * v670) - (v656 * v669));
								let v672 = ((v656 * v668) - (v654 * v670));
								let v673 = ((v654 * v669) - (v655 * v668));
								let v674 = bitcast<f32>(signature_[4u].y);
								let v675 = bitcast<f32>(signature_[4u].z);
								let v676 = bitcast<f32>(signature_[4u].w);
								let v677 = ((v655 * v676) - (v656 * v675));
								let v678 = ((v656 * v674) - (v654 * v676));
								let v679 = ((v654 * v675) - (v655 * v674));
								v641 = ((v676 + (v660 * v679)) + (v661 * ((v654 * v678) - (v655 * v677))));
								v642 = ((v675 + (v660 * v678)) + (v661 * ((v656 * v677) - (v654 * v679))));
								v643 = ((v674 + (v660 * v677)) + (v661 * ((v655 * v679) - (v656 * v678))));
								v644 = ((v670 + (v660 * v673)) + (v661 * ((v654 * v672) - (v655 * v671))));
								v645 = ((v669 + (v660 * v672)) + (v661 * ((v656 * v671) - (v654 * v673))));
								v646 = ((v668 + (v660 * v671)) + (v661 * ((v655 * v673) - (v656 * v672))));
								v647 = ((v662 + (v660 * v665)) + (v661 * ((v655 * v667) - (v656 * v666))));
								v648 = ((v663 + (v660 * v666)) + (v661 * ((v656 * v665) - (v654 * v667))));
								v649 = ((v664 + (v660 * v667)) + (v661 * ((v654 * v666) - (v655 * v665))));
								v650 = false;
							}
							var v680 = v649;
							var v681 = v648;
							var v682 = v647;
							var v683 = v646;
							var v684 = v645;
							var v685 = v644;
							var v686 = v643;
							var v687 = v642;
							var v688 = v641;
							if v650 {
								v680 = bitcast<f32>(signature_[3u].y);
								v681 = bitcast<f32>(signature_[3u].x);
								v682 = bitcast<f32>(signature_[2u].w);
								v683 = bitcast<f32>(signature_[3u].z);
								v684 = bitcast<f32>(signature_[3u].w);
								v685 = bitcast<f32>(signature_[4u].x);
								v686 = bitcast<f32>(signature_[4u].y);
								v687 = bitcast<f32>(signature_[4u].z);
								v688 = bitcast<f32>(signature_[4u].w);
							}
							let v689 = (v21 - (bitcast<f32>(signature_[5u].x) - (v636 * bitcast<f32>(signature_[5u].w))));
							let v690 = (v22 - (bitcast<f32>(signature_[5u].y) - (v636 * bitcast<f32>(signature_[6u].x))));
							let v691 = (v23 - (bitcast<f32>(signature_[5u].z) - (v636 * bitcast<f32>(signature_[6u].y))));
							let v692 = (((v682 * v689) + (v681 * v690)) + (v680 * v691));
							let v693 = (((v683 * v689) + (v684 * v690)) + (v685 * v691));
							let v694 = (((v686 * v689) + (v687 * v690)) + (v688 * v691));
							let v695 = (bitcast<f32>(signature_[7u].y) - v634);
							let v696 = (bitcast<f32>(signature_[7u].z) - v634);
							let v697 = (bitcast<f32>(signature_[7u].w) - v634);
							var v698 = 0u;
							if (max(max((abs(v692) - v695), (abs(v693) - v696)), (abs(v694) - v697)) > 0f) {
								let v699 = ((((select(0u, 2u, (v693 > v696)) | u32((v693 < (-v696)))) << 2u) | (select(0u, 2u, (v692 > v695)) | u32((v692 < (-v695))))) | ((select(0u, 2u, (v694 > v697)) | u32((v694 < (-v697)))) << 4u));
								v698 = v699;
							}
							v635 = v698;
						}
						let v700 = signature_[19u].x;
						var v701 = 0u;
						var v702 = 0u;
						var v703 = 0u;
						if (signature_[19u].y != 0u) {
							let v704 = signature_[19u].z;
							let v705 = v704 + v6 * 2u;
							let v706 = v700 * 2u + v6;
							let v707 = nearby_[v706];
							v701 = (vec2u(v707.x, v707.y).x & 15u);
							v702 = signature_[16u].z;
							v703 = v705;
						}
						var v708 = 0u;
						var v709 = 0u;
						var v710 = 0u;
						if ((v701 | v635) != 0u) {
							var v711 = 0u;
							if (v635 != 0u) {
								let v712 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
								let v713 = bitcast<f32>(signature_[6u].z);
								let v714 = bitcast<f32>(signature_[6u].w);
								let v715 = bitcast<f32>(signature_[7u].x);
								let v716 = (((v713 * v713) + (v714 * v714)) + (v715 * v715));
								var v717 = f32();
								var v718 = f32();
								var v719 = f32();
								var v720 = f32();
								var v721 = f32();
								var v722 = f32();
								var v723 = f32();
								var v724 = f32();
								var v725 = f32();
								var v726 = true;
								if (!((abs(v712) * v716) < 1e-20f)) {
									let v727 = sqrt(v716);
									let v728 = (v727 * (-v712));
									let v729 = (1f / v727);
									let v730 = (v713 * v729);
									let v731 = (v714 * v729);
									let v732 = (v715 * v729);
									let v733 = (abs(v728) < 0.03f);
									var v734 = f32();
									var v735 = true;
									if (!v733) {
										v734 = sin(v728);
										v735 = false;
									}
									var v736 = v734;
									if v735 {
										v736 = (v728 * (1f - ((v728 * v728) / 6f)));
									}
									let v737 = select((1f - cos(v728)), (v728 * (v736 * 0.5f)), v733);
									let v738 = bitcast<f32>(signature_[2u].w);
									let v739 = bitcast<f32>(signature_[3u].x);
									let v740 = bitcast<f32>(signature_[3u].y);
									let v741 = ((v731 * v740) - (v732 * v739));
									let v742 = ((v732 * v738) - (v730 * v740));
									let v743 = ((v730 * v739) - (v731 * v738));
									let v744 = bitcast<f32>(signature_[3u].z);
									let v745 = bitcast<f32>(signature_[3u].w);
									let v746 = bitcast<f32>(signature_[4u].x);
									let v747 = ((v731 * v746) - (v732 * v745));
									let v748 = ((v732 * v744) - (v730 * v746));
									let v749 = ((v730 * v745) - (v731 * v744));
									let v750 = bitcast<f32>(signature_[4u].y);
									let v751 = bitcast<f32>(signature_[4u].z);
									let v752 = bitcast<f32>(signature_[4u].w);
									let v753 = ((v731 * v752) - (v732 * v751));
									let v754 = ((v732 * v750) - (v730 * v752));
									let v755 = ((v730 * v751) - (v731 * v750));
									v717 = ((v752 + (v736 * v755)) + (v737 * ((v730 * v754) - (v731 * v753))));
									v718 = ((v751 + (v736 * v754)) + (v737 * ((v732 * v753) - (v730 * v755))));
									v719 = ((v750 + (v736 * v753)) + (v737 * ((v731 * v755) - (v732 * v754))));
									v720 = ((v746 + (v736 * v749)) + (v737 * ((v730 * v748) - (v731 * v747))));
									v721 = ((v745 + (v736 * v748)) + (v737 * ((v732 * v747) - (v730 * v749))));
									v722 = ((v744 + (v736 * v747)) + (v737 * ((v731 * v749) - (v732 * v748))));
									v723 = ((v738 + (v736 * v741)) + (v737 * ((v731 * v743) - (v732 * v742))));
									v724 = ((v739 + (v736 * v742)) + (v737 * ((v732 * v741) - (v730 * v743))));
									v725 = ((v740 + (v736 * v743)) + (v737 * ((v730 * v742) - (v731 * v741))));
									v726 = false;
								}
								var v756 = v725;
								var v757 = v724;
								var v758 = v723;
								var v759 = v722;
								var v760 = v721;
								var v761 = v720;
								var v762 = v719;
								var v763 = v718;
								var v764 = v717;
								if v726 {
									v756 = bitcast<f32>(signature_[3u].y);
									v757 = bitcast<f32>(signature_[3u].x);
									v758 = bitcast<f32>(signature_[2u].w);
									v759 = bitcast<f32>(signature_[3u].z);
									v760 = bitcast<f32>(signature_[3u].w);
									v761 = bitcast<f32>(signature_[4u].x);
									v762 = bitcast<f32>(signature_[4u].y);
									v763 = bitcast<f32>(signature_[4u].z);
									v764 = bitcast<f32>(signature_[4u].w);
								}
								let v765 = (v21 - (bitcast<f32>(signature_[5u].x) - (v712 * bitcast<f32>(signature_[5u].w))));
								let v766 = (v22 - (bitcast<f32>(signature_[5u].y) - (v712 * bitcast<f32>(signature_[6u].x))));
								let v767 = (v23 - (bitcast<f32>(signature_[5u].z) - (v712 * bitcast<f32>(signature_[6u].y))));
								let v768 = (((v758 * v765) + (v757 * v766)) + (v756 * v767));
								let v769 = (((v759 * v765) + (v760 * v766)) + (v761 * v767));
								let v770 = (((v762 * v765) + (v763 * v766)) + (v764 * v767));
								let v771 = bitcast<f32>(signature_[7u].y);
								let v772 = bitcast<f32>(signature_[7u].z);
								let v773 = bitcast<f32>(signature_[7u].w);
								var v774 = v635;
								var v775 = 0u;
								var v776 = u32();
								loop {
									let v777 = v774;
									let v778 = v775;
									let v779 = countTrailingZeros(v777);
									let v780 = select(0f, 1f, (v779 < 2u));
									let v781 = select(0f, 1f, ((v779 & 30u) == 2u));
									let v782 = select(0f, 1f, (v779 > 3u));
									let v783 = ((v779 & 1u) == 0u);
									let v784 = select((-v782), v782, v783);
									let v785 = select((-v781), v781, v783);
									let v786 = select((-v780), v780, v783);
									let v787 = (((v773 * v782) + ((v771 * v780) + (v772 * v781))) + ((v770 * v784) + ((v768 * v786) + (v769 * v785))));
									let v788 = ((v762 * v784) + ((v758 * v786) + (v759 * v785)));
									let v789 = ((v763 * v784) + ((v757 * v786) + (v760 * v785)));
									let v790 = ((v764 * v784) + ((v756 * v786) + (v761 * v785)));
									var v791 = 0u;
									if (v778 != 0u) {
										var v792 = v778;
										var v793 = u32();
										loop {
											let v794 = v792;
											let v795 = (v794 + 4294967295u);
											let v796 = v795 * 2u;
											let v797 = stack[v796 * 4u + 4u];
											var v798 = v794;
											var v799 = true;
											if (bitcast<f32>(v797) > v787) {
												if (v794 < 5u) {
													let v800 = v794 * 2u;
													let v801 = stack[v796 * 4u + 1u];
													let v802 = stack[v796 * 4u + 2u];
													let v803 = stack[v796 * 4u + 3u];
													let v804 = stack[v796 * 4u + 4u];
													let v805 = stack[v796 * 4u + 5u];
													let v806 = stack[v796 * 4u + 6u];
													let v807 = stack[v796 * 4u + 7u];
													let v808 = stack[v796 * 4u + 8u];
													stack[v800 * 4u + 1u] = v801;
													stack[v800 * 4u + 2u] = v802;
													stack[v800 * 4u + 3u] = v803;
													stack[v800 * 4u + 4u] = v804;
													stack[v800 * 4u + 5u] = v805;
													stack[v800 * 4u + 6u] = v806;
													stack[v800 * 4u + 7u] = v807;
													stack[v800 * 4u + 8u] = v808;
												}
												v798 = 0u;
												v799 = (v795 == 0u);
											}
											if v799 {
												v793 = v798;
												break;
											}
											else {
												v792 = v795;
												continue;
											}
										}
										v791 = v793;
									}
									if (v791 < 5u) {
										let v809 = v791 * 2u;
										stack[v809 * 4u + 1u] = bitcast<u32>(v788);
										stack[v809 * 4u + 2u] = bitcast<u32>(v789);
										stack[v809 * 4u + 3u] = bitcast<u32>(v790);
										stack[v809 * 4u + 4u] = bitcast<u32>(v787);
										stack[v809 * 4u + 5u] = 1065353216u;
										stack[v809 * 4u + 6u] = 4294967295u;
										stack[v809 * 4u + 7u] = 0u;
										stack[v809 * 4u + 8u] = 2137108966u;
									}
									let v810 = (min(v778, 4u) + 1u);
									let v811 = ((v777 + 4294967295u) & v777);
									if (v811 == 0u) {
										v776 = v810;
										break;
									}
									else {
										v774 = v811;
										v775 = v810;
										continue;
									}
								}
								v711 = v776;
							}
							var v812 = v711;
							if (v701 != 0u) {
								let v813 = (v701 != 1u);
								let v814 = signature_[13u].x;
								var v815 = 0u;
								var v816 = v711;
								var v817 = u32();
								loop {
									let v818 = v815;
									let v819 = v816;
									let v820 = v703 + (v818 * v702) * 2u;
									let v821 = contacts_[v820];
									let v822 = bitcast<f32>(v821.x);
									let v823 = bitcast<f32>(v821.y);
									let v824 = bitcast<f32>(v821.z);
									let v825 = bitcast<f32>(v821.w);
									let v826 = contacts_[v820 + 1u];
									let v827 = bitcast<f32>(v826.x);
									let v828 = bitcast<f32>(v826.y);
									let v829 = bitcast<f32>(v826.z);
									let v830 = (v826.w & 4095u);
									var v831 = 0f;
									if v813 {
										let v832 = v814 + v830 * 27u;
										let v833 = colliders_[v832 + 26u];
										v831 = ((bitcast<f32>(v833.y) + bitcast<f32>(v833.z)) + bitcast<f32>(v833.w));
									}
									let v834 = (v826.w >> 12u);
									let v835 = (((v827 * v827) + (v828 * v828)) + (v829 * v829));
									let v836 = (v835 > 0f);
									let v837 = (((v822 * v827) + (v823 * v828)) + (v824 * v829));
									let v838 = ((v837 < 0f) & ((v837 * v837) > (v835 * 0.85f)));
									let v839 = select(3e+38f, v831, (v831 > 0f));
									var v840 = 0u;
									if (v819 != 0u) {
										var v841 = v819;
										var v842 = u32();
										loop {
											let v843 = v841;
											let v844 = (v843 + 4294967295u);
											let v845 = v844 * 2u;
											let v846 = stack[v845 * 4u + 4u];
											var v847 = v843;
											var v848 = true;
											if (bitcast<f32>(v846) > v825) {
												if (v843 < 5u) {
													let v849 = v843 * 2u;
													let v850 = stack[v845 * 4u + 1u];
													let v851 = stack[v845 * 4u + 2u];
													let v852 = stack[v845 * 4u + 3u];
													let v853 = stack[v845 * 4u + 4u];
													let v854 = stack[v845 * 4u + 5u];
													let v855 = stack[v845 * 4u + 6u];
													let v856 = stack[v845 * 4u + 7u];
													let v857 = stack[v845 * 4u + 8u];
													stack[v849 * 4u + 1u] = v850;
													stack[v849 * 4u + 2u] = v851;
													stack[v849 * 4u + 3u] = v852;
													stack[v849 * 4u + 4u] = v853;
													stack[v849 * 4u + 5u] = v854;
													stack[v849 * 4u + 6u] = v855;
													stack[v849 * 4u + 7u] = v856;
													stack[v849 * 4u + 8u] = v857;
												}
												v847 = 0u;
												v848 = (v844 == 0u);
											}
											if v848 {
												v842 = v847;
												break;
											}
											else {
												v841 = v844;
												continue;
											}
										}
										v840 = v842;
									}
									if (v840 < 5u) {
										let v858 = v840 * 2u;
										stack[v858 * 4u + 1u] = bitcast<u32>(v822);
										stack[v858 * 4u + 2u] = bitcast<u32>(v823);
										stack[v858 * 4u + 3u] = bitcast<u32>(v824);
										stack[v858 * 4u + 4u] = bitcast<u32>(v825);
										stack[v858 * 4u + 5u] = 1065353216u;
										stack[v858 * 4u + 6u] = v830;
										stack[v858 * 4u + 7u] = ((select(0u, 1048576u, v836) | v834) | select(0u, 2097152u, v838));
										stack[v858 * 4u + 8u] = bitcast<u32>(v839);
									}
									let v859 = (min(v819, 4u) + 1u);
									let v860 = (v818 + 1u);
									if (v860 == v701) {
										v817 = v859;
										break;
									}
									else {
										v815 = v860;
										v816 = v859;
										continue;
									}
								}
								v812 = v817;
							}
							let v861 = (v812 > 1u);
							if ((v701 != 0u) & v861) {
								var v862 = 0u;
								loop {
									let v863 = v862;
									let v864 = v863 * 2u;
									let v865 = stack[v864 * 4u + 4u];
									stack[v863 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v865));
									let v866 = stack[v864 * 4u + 1u];
									let v867 = stack[v864 * 4u + 2u];
									let v868 = stack[v864 * 4u + 3u];
									stack[v863 * 4u + 42u] = v866;
									stack[v863 * 4u + 43u] = v867;
									stack[v863 * 4u + 44u] = v868;
									let v869 = (v863 + 1u);
									if (v869 == v812) {
										break;
									}
									else {
										v862 = v869;
										continue;
									}
								}
								let v870 = stack[41u];
								let v871 = bitcast<f32>(v870);
								var v872 = 0u;
								loop {
									let v873 = v872;
									let v874 = stack[v873 * 4u + 41u];
									let v875 = stack[v873 * 4u + 42u];
									let v876 = bitcast<f32>(v875);
									let v877 = stack[v873 * 4u + 43u];
									let v878 = bitcast<f32>(v877);
									let v879 = stack[v873 * 4u + 44u];
									let v880 = bitcast<f32>(v879);
									var v881 = v880;
									var v882 = v878;
									var v883 = v876;
									var v884 = bitcast<f32>(v874);
									var v885 = 0u;
									var v886 = f32();
									var v887 = f32();
									var v888 = f32();
									var v889 = f32();
									loop {
										let v890 = v881;
										let v891 = v882;
										let v892 = v883;
										let v893 = v884;
										let v894 = v885;
										let v895 = stack[v894 * 4u + 42u];
										let v896 = bitcast<f32>(v895);
										let v897 = stack[v894 * 4u + 43u];
										let v898 = bitcast<f32>(v897);
										let v899 = stack[v894 * 4u + 44u];
										let v900 = bitcast<f32>(v899);
										let v901 = min(max((((((v876 * v896) + (v878 * v898)) + (v880 * v900)) + (-0.42f)) * 16.666666f), 0f), 1f);
										var v902 = v893;
										var v903 = v892;
										var v904 = v891;
										var v905 = v890;
										if (!((v894 == v873) | (v901 == 0f))) {
											let v906 = stack[v894 * 4u + 41u];
											let v907 = bitcast<f32>(v906);
											let v908 = (max((v871 * (1f - (((v892 * v896) + (v891 * v898)) + (v890 * v900)))), 0f) + 1e-09f);
											let v909 = min(max(((((v893 - v907) * 0.5f) / v908) + 0.5f), 0f), 1f);
											let v910 = (v901 * v909);
											let v911 = (v892 + ((v896 - v892) * v910));
											let v912 = (v891 + ((v898 - v891) * v910));
											let v913 = (v890 + ((v900 - v890) * v910));
											let v914 = inverseSqrt((((v913 * v913) + ((v911 * v911) + (v912 * v912))) + 1e-30f));
											v902 = (v893 + (v910 * ((v907 - v893) - (v908 * (1f - v909)))));
											v903 = (v914 * v911);
											v904 = (v914 * v912);
											v905 = (v914 * v913);
										}
										let v915 = (v894 + 1u);
										if (v915 == v812) {
											v886 = v902;
											v887 = v903;
											v888 = v904;
											v889 = v905;
											break;
										}
										else {
											v881 = v905;
											v882 = v904;
											v883 = v903;
											v884 = v902;
											v885 = v915;
											continue;
										}
									}
									let v916 = v873 * 2u;
									stack[v916 * 4u + 4u] = bitcast<u32>(v886);
									stack[v916 * 4u + 1u] = bitcast<u32>(v887);
									stack[v916 * 4u + 2u] = bitcast<u32>(v888);
									stack[v916 * 4u + 3u] = bitcast<u32>(v889);
									let v917 = (v873 + 1u);
									if (v917 == v812) {
										break;
									}
									else {
										v872 = v917;
										continue;
									}
								}
							}
							if v861 {
								var v918 = 1u;
								loop {
									let v919 = v918;
									let v920 = v919 * 2u;
									let v921 = stack[v920 * 4u + 5u];
									let v922 = stack[v920 * 4u + 1u];
									let v923 = bitcast<f32>(v922);
									let v924 = stack[v920 * 4u + 2u];
									let v925 = bitcast<f32>(v924);
									let v926 = stack[v920 * 4u + 3u];
									let v927 = bitcast<f32>(v926);
									var v928 = bitcast<f32>(v921);
									var v929 = 0u;
									var v930 = f32();
									loop {
										let v931 = v928;
										let v932 = v929;
										let v933 = v932 * 2u;
										let v934 = stack[v933 * 4u + 1u];
										let v935 = stack[v933 * 4u + 2u];
										let v936 = stack[v933 * 4u + 3u];
										let v937 = (v931 * (1f - min(max((((((v923 * bitcast<f32>(v934)) + (v925 * bitcast<f32>(v935))) + (v927 * bitcast<f32>(v936))) + (-0.42f)) * 16.666666f), 0f), 1f)));
										let v938 = (v932 + 1u);
										if (v938 == v919) {
											v930 = v937;
											break;
										}
										else {
											v928 = v937;
											v929 = v938;
											continue;
										}
									}
									stack[v920 * 4u + 5u] = bitcast<u32>(v930);
									let v939 = (v919 + 1u);
									if (v939 == v812) {
										break;
									}
									else {
										v918 = v939;
										continue;
									}
								}
							}
							var v940 = 0u;
							var v941 = 0u;
							var v942 = 0u;
							if (v812 != 0u) {
								var v943 = 0u;
								var v944 = 0u;
								var v945 = 0u;
								var v946 = 0u;
								var v947 = u32();
								var v948 = u32();
								var v949 = u32();
								loop {
									let v950 = v943;
									let v951 = v944;
									let v952 = v945;
									let v953 = v946;
									let v954 = v950 * 2u;
									let v955 = stack[v954 * 4u + 5u];
									var v956 = v953;
									var v957 = v952;
									var v958 = v951;
									if ((!(bitcast<f32>(v955) < 0.5f)) & (v951 == 0u)) {
										let v959 = stack[v954 * 4u + 4u];
										let v960 = stack[v954 * 4u + 3u];
										let v961 = stack[v954 * 4u + 2u];
										let v962 = stack[v954 * 4u + 1u];
										let v963 = (((u32((min(max(((bitcast<f32>(v960) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v962) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v961) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
										let v964 = ((v963 | (u32((min(max(((((bitcast<f32>(v959) * 0.5f) / v516) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
										let v965 = (v952 != 0u);
										let v966 = (v953 == 0u);
										v956 = select(v953, v964, v966);
										v957 = select(v964, v952, select(v965, true, v966));
										v958 = select(0u, v964, v965);
									}
									let v967 = (v950 + 1u);
									if (v967 == v812) {
										v947 = v956;
										v948 = v957;
										v949 = v958;
										break;
									}
									else {
										v943 = v967;
										v944 = v958;
										v945 = v957;
										v946 = v956;
										continue;
									}
								}
								v940 = v949;
								v941 = v948;
								v942 = v947;
							}
							v708 = v940;
							v709 = v941;
							v710 = v942;
						}
						neighborhood_[v503] = vec4u(v710, v709, v708, bitcast<u32>(v633));
					}
				}
			}
		}
	}
}
